package automa.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** The steps of replacing a file so that it is always whole, on any system. */
public final class Disk {
  /** The file in a folder that its lock is held on. */
  static final String LOCK = ".lock";

  private static final int TRIES = 80;
  private static final Duration PAUSE = Duration.ofMillis(25);

  /** Something done to a file. */
  public interface Work<T> {
    T run() throws IOException;
  }

  private Disk() {}

  /** Windows refuses much while a file is open elsewhere, if only in a virus scanner. */
  public static <T> T patiently(Work<T> work) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        return work.run();
      } catch (FileSystemException refused) {
        if (tries == TRIES || refused instanceof NoSuchFileException) {
          throw refused;
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
  }

  /** Returns once the draft is on the disk, with the mode of the file that it will replace. */
  public static void draft(Path draft, InputStream content, Path of) throws IOException {
    delete(draft);
    try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
      content.transferTo(Channels.newOutputStream(channel));
      channel.force(true);
    }
    PosixFileAttributeView old = Files.getFileAttributeView(of, PosixFileAttributeView.class);
    if (old != null
        && Files.exists(of)
        && !old.readAttributes().permissions().equals(Files.getPosixFilePermissions(draft))) {
      Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
    }
  }

  public static Path rename(Path from, Path to) throws IOException {
    return patiently(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
  }

  public static void delete(Path file) throws IOException {
    patiently(() -> Files.deleteIfExists(file));
  }

  /** A name is on the disk only once its folder is. */
  static void sync(Path folder) {
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException ignored) {
      // Windows and some shared disks cannot, and write it in their own time.
    }
  }

  /** Holds a folder until the result is closed. It is empty if the folder is held already. */
  public static Optional<FileChannel> lock(Path folder) throws IOException {
    // Making it again would fail where it is a link.
    Path made = Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    FileChannel channel = FileChannel.open(made.resolve(LOCK), CREATE, WRITE);
    try {
      if (channel.tryLock() != null) {
        return Optional.of(channel);
      }
    } catch (OverlappingFileLockException ignored) {
      // It is held by this very program, which is refused in the same way.
    }
    channel.close();
    return Optional.empty();
  }
}
