/** The rooms in SQLite or PostgreSQL, and how servers that share a database hear of each other. */
@NullMarked
package fourinarow.app.online.store;

import org.jspecify.annotations.NullMarked;
