/** What stands in for a screen whose data has not come yet. */
@NullMarked
package fourinarow.web.page.screens.loading;

import org.jspecify.annotations.NullMarked;
