// Runs before the first paint, which would otherwise flash the system's colours at a player who chose others.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["four.settings.page"]).theme;
} catch {
  // Nothing is saved, or it cannot be read: the system's colours stay.
}
