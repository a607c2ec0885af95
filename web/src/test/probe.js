// The browser tests run this before the page. It notes what a test cannot see, and changes nothing until it is told to.
(() => {
  // The page's only longer timers are watchdogs.
  const SHORT_MILLIS = 2000;
  const HURRY = 5;
  const timers = new Map();
  const held = [];
  const workers = [];
  let holding = false;
  let framesDue = 0;
  let skew = 0;

  const probe = {
    tones: [],
    said: [],
    workers,
    audio: undefined,
    // Unless a test is about time, the game's pauses are short, and each press comes long after the one before.
    hurried: true,
    questions: () => workers.flatMap((worker) => worker.questions),
    isAtRest: () =>
      probe.isDrawn() &&
      workers.every((worker) => !worker.owesMessage) &&
      [...timers.values()].every((t) => t.millis > SHORT_MILLIS),
    isDrawn: () => framesDue === 0 && !document.querySelector("#top:empty, main > [aria-busy=true]"),
    holdAnswers() {
      holding = true;
    },
    isHolding: () => held.length > 0,
    releaseAnswers() {
      holding = false;
      for (const deliver of held.splice(0)) deliver();
    },
    skipTime() {
      for (const [id, { action }] of [...timers]) {
        clearTimeout(id);
        action();
      }
    },
    setHidden(hidden) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    },
  };
  window.probe = probe;

  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (action, millis = 0) => {
    const isPause = probe.hurried && millis <= SHORT_MILLIS;
    const id = set(() => timers.delete(id) && action(), isPause ? millis / HURRY : millis);
    timers.set(id, { action, millis });
    return id;
  };
  window.clearTimeout = (id) => {
    timers.delete(id);
    clear(id);
  };

  const requestFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (action) => {
    framesDue++;
    return requestFrame((time) => {
      framesDue--;
      action(time);
    });
  };

  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return stamp.call(this) + skew;
    },
  });
  const waitAWhile = () => {
    skew += probe.hurried ? SHORT_MILLIS : 0;
  };
  addEventListener("pointerdown", waitAWhile, true);

  window.Worker = class extends Worker {
    questions = [];
    owesMessage = true;

    constructor(script, options) {
      super(script, options);
      this.build = options?.name;
      workers.push(this);
      this.addEventListener("error", () => {
        this.owesMessage = false;
      });
      this.addEventListener("message", (event) => {
        this.owesMessage = false;
        if (holding && this.questions.length > 0) {
          event.stopImmediatePropagation();
          held.push(() => this.onmessage(event));
        }
      });
    }

    postMessage(question) {
      this.questions.push(question);
      this.owesMessage = true;
      super.postMessage(question);
    }

    terminate() {
      this.owesMessage = false;
      super.terminate();
    }
  };

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      probe.audio = this;
    }

    createOscillator() {
      const wave = super.createOscillator();
      const setPitch = wave.frequency.setValueAtTime.bind(wave.frequency);
      wave.frequency.setValueAtTime = (hertz, time) => {
        probe.tones.push(hertz);
        return setPitch(hertz, time);
      };
      return wave;
    }
  };

  addEventListener("DOMContentLoaded", () => {
    const status = document.querySelector("[role=status]");
    const note = (changes) => probe.said.push(...changes.flatMap((c) => [...c.addedNodes]).map((n) => n.data.trim()));
    if (status) new MutationObserver(note).observe(status, { childList: true });
  });
})();
