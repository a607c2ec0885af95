/** The Settings screen: theme, sound, backups and installing. */
@NullMarked
package fourinarow.web.page.settings;

import org.jspecify.annotations.NullMarked;
