package fourinarow.engine.notation;

/**
 * One game or board of a file.
 *
 * @param line where it starts, from 1
 * @param reading what it is
 */
public record Entry(int line, Reading reading) {}
