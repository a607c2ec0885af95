/** The rooms in the database. */
@NullMarked
package fourinarow.app.online.store;

import org.jspecify.annotations.NullMarked;
