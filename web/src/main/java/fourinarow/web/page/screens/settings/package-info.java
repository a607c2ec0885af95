/** The Settings screen: theme, sound, backups and installing. */
@NullMarked
package fourinarow.web.page.screens.settings;

import org.jspecify.annotations.NullMarked;
