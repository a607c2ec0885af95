// Runs before the first paint, which would otherwise flash the wrong colours or direction, and sends for the words.

/** @returns {{theme?: string, look?: string, language?: string}} */
function savedSettings() {
  try {
    return { ...JSON.parse(localStorage["four.settings.page"]) };
  } catch {
    return {};
  }
}

/** Sets all that stands outside the templates. @param {Language} language */
function adopt(language) {
  document.documentElement.lang = language.tag;
  document.documentElement.dir = language.direction;
  document.title = language.title;
  document.querySelector("[rel=manifest]")?.setAttribute("href", language.manifest);
}

/** @param {Response | undefined} file */
async function contentOf(file) {
  if (!file?.ok) throw new Error("not fetched");
  return file.json();
}

/** @param {Language} language @param {Response | undefined} file */
const wordsIn = async (language, file) => ({ ...(await contentOf(file)), language });

/** @param {Language} language */
const fetchFirst = async (language) => wordsIn(language, await fetch(language.words));

/** @type {Promise<unknown> | undefined} */
let laterStyles;

/** Adds the later screens' stylesheet once, or again after a failure. */
function addLaterStyles() {
  laterStyles ??= new Promise((onload, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "later.css", onload });
    link.onerror = () => {
      link.remove();
      laterStyles = undefined;
      reject(new Error("not fetched"));
    };
    // It must follow the first stylesheet, which the head may not have yet.
    document.documentElement.append(link);
  });
  return laterStyles;
}

/** The later screens' words, once their styles apply. @param {Language} language */
async function fetchLater(language) {
  const [words] = await Promise.all([fetch(language.later).then(contentOf), addLaterStyles()]);
  return words;
}

/** @param {Language} language */
async function fetchWords(language) {
  const [first, later] = await Promise.all([fetchFirst(language), fetchLater(language)]);
  return { ...first, later };
}

/** With no connection, a language that was used before is better than no game. */
const anyStoredWords = () =>
  Promise.any(LANGUAGES.map(async (each) => wordsIn(each, await caches.match(each.words, { ignoreVary: true }))));

const { theme = "system", look = "classic", language: chosen } = savedSettings();
const wanted = languageFor(chosen);
Object.assign(document.documentElement.dataset, { theme, look });
adopt(wanted);

// For the page's class Languages.
Object.assign(window, {
  languages: {
    all: LANGUAGES,
    pick: languageFor,
    adopt,
    fetchWords,
    fetchLater,
    // A link leads to a later screen. If only that fails to come, the first words are enough to offer Retry.
    firstWords: (location.search ? fetchWords(wanted).catch(() => fetchFirst(wanted)) : fetchFirst(wanted))
      .catch(anyStoredWords)
      .catch(() => ({ language: wanted })),
  },
});
