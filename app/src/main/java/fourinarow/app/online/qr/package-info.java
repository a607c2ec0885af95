/** Addresses as QR codes. */
@NullMarked
package fourinarow.app.online.qr;

import org.jspecify.annotations.NullMarked;
