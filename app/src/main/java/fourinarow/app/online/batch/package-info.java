/** Takes requests through a batch: rows read, changes committed, and only then the news out. */
@NullMarked
package fourinarow.app.online.batch;

import org.jspecify.annotations.NullMarked;
