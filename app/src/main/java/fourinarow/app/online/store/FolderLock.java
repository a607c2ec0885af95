package fourinarow.app.online.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps a data folder for one process, and tells any other where that one is. The system frees it after a crash. */
final class FolderLock implements AutoCloseable {
    /** Windows lets nobody read locked bytes, so the lock is on a byte far past the note. */
    private static final long LOCKED_BYTE = 1 << 20;

    final Path folder;
    private final FileChannel note;

    /** Makes the folder if need be. */
    FolderLock(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        Path file = folder.resolve("server.lock");
        note = FileChannel.open(file, CREATE, WRITE);
        if (note.tryLock(LOCKED_BYTE, 1, false) == null) {
            note.close();
            throw new IOException(folder + " is in use by " + Files.readString(file)
                    + ". Play there or stop it; a second server needs its own --data");
        }
        write("");
    }

    void servedAt(String url) throws IOException {
        write(", which serves " + url);
    }

    @Override
    public void close() throws IOException {
        note.close();
    }

    private void write(String more) throws IOException {
        String text = "process " + ProcessHandle.current().pid() + more;
        note.truncate(0).write(ByteBuffer.wrap(text.getBytes(UTF_8)), 0);
    }
}
