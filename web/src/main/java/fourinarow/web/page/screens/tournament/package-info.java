/** Making, joining, running and watching a tournament. */
@NullMarked
package fourinarow.web.page.screens.tournament;

import org.jspecify.annotations.NullMarked;
