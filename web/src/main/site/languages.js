// The languages of this build. SiteBuilder puts this ahead of the page's first script, and of the service worker.

/**
 * @typedef {object} Language
 * @property {string} tag its catalogue's name, such as pt-BR
 * @property {string} name what it calls itself
 * @property {string} direction
 * @property {string} title
 * @property {string} notLoaded what to say if its words do not come
 * @property {string} words the file of the templates and sentences that the first screen needs
 * @property {string} later that of all the others
 * @property {string} manifest
 */

/** English comes first. @type {Language[]} */
const LANGUAGES = JSON.parse("%LANGUAGES%");

/**
 * Ours in the same language as a tag, and if possible in its script and for its region. So Portugal gets pt-BR and
 * Taiwan zh-Hans, which more of their players can read than English, until either has a catalogue of its own.
 * @param {string} tag
 */
function nearestLanguage(tag) {
  try {
    const wanted = new Intl.Locale(tag).maximize();
    const kin = LANGUAGES.map((language) => ({ language, locale: new Intl.Locale(language.tag).maximize() })).filter(
      ({ locale }) => locale.language === wanted.language,
    );
    const sameScript = kin.filter(({ locale }) => locale.script === wanted.script);
    return (sameScript.find(({ locale }) => locale.region === wanted.region) ?? sameScript[0] ?? kin[0])?.language;
  } catch {
    return undefined;
  }
}

/** The player's choice, or else the first of the browser's languages that the game has. @param {string} [chosen] */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that follow this one call it
function languageFor(chosen) {
  return (
    LANGUAGES.find(({ tag }) => tag === chosen) ??
    navigator.languages.map(nearestLanguage).find(Boolean) ??
    LANGUAGES[0]
  );
}
