package automa;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardOpenOption;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The real disk, seen through paths on which a test can make any step fail. */
public final class FaultyDisk extends FileSystemProvider {
  public enum Step {
    READ,
    /** It comes once the file has been made, as on a full disk. */
    WRITE,
    REPLACE
  }

  public interface Fault {
    void at(Step step, Path file) throws IOException;
  }

  public static final Fault NONE = (step, file) -> {};
  private static final FileSystem REAL = FileSystems.getDefault();

  public volatile Fault fault = NONE;
  private final FileSystem system = new Paths();

  public Path path(Path real) {
    return (Path)
        Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {Path.class}, new Handler(this, real));
  }

  private static Path real(Path path) {
    return Proxy.isProxyClass(path.getClass())
        ? ((Handler) Proxy.getInvocationHandler(path)).real()
        : path;
  }

  private record Handler(FaultyDisk disk, Path real) implements InvocationHandler {
    @Override
    public Object invoke(Object proxy, Method method, Object[] given) throws Throwable {
      if (method.getName().equals("getFileSystem")) {
        return disk.system;
      }
      Object[] values =
          Stream.of(given == null ? new Object[0] : given)
              .map(value -> value instanceof Path path ? FaultyDisk.real(path) : value)
              .toArray();
      try {
        Object result = method.invoke(real, values);
        return result instanceof Path path ? disk.path(path) : result;
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
    }
  }

  @Override
  public FileChannel newFileChannel(
      Path path, Set<? extends OpenOption> how, FileAttribute<?>... more) throws IOException {
    FileChannel channel = FileChannel.open(real(path), how, more);
    try {
      fault.at(how.contains(StandardOpenOption.WRITE) ? Step.WRITE : Step.READ, real(path));
    } catch (IOException e) {
      channel.close();
      throw e;
    }
    return channel;
  }

  @Override
  public SeekableByteChannel newByteChannel(
      Path path, Set<? extends OpenOption> how, FileAttribute<?>... more) throws IOException {
    return newFileChannel(path, how, more);
  }

  @Override
  public void move(Path from, Path to, CopyOption... how) throws IOException {
    fault.at(Step.REPLACE, real(to));
    Files.move(real(from), real(to), how);
  }

  @Override
  public void delete(Path path) throws IOException {
    fault.at(Step.REPLACE, real(path));
    Files.delete(real(path));
  }

  @Override
  public void copy(Path from, Path to, CopyOption... how) throws IOException {
    fault.at(Step.WRITE, real(to));
    Files.copy(real(from), real(to), how);
  }

  @Override
  public void createDirectory(Path folder, FileAttribute<?>... more) throws IOException {
    Files.createDirectory(real(folder), more);
    fault.at(Step.WRITE, real(folder));
  }

  @Override
  public DirectoryStream<Path> newDirectoryStream(
      Path folder, DirectoryStream.Filter<? super Path> all) throws IOException {
    try (Stream<Path> inside = Files.list(real(folder))) {
      List<Path> paths = inside.map(this::path).toList();
      return new DirectoryStream<>() {
        @Override
        public Iterator<Path> iterator() {
          return paths.iterator();
        }

        @Override
        public void close() {}
      };
    }
  }

  @Override
  public void checkAccess(Path path, AccessMode... modes) throws IOException {
    REAL.provider().checkAccess(real(path), modes);
  }

  @Override
  public <V extends FileAttributeView> V getFileAttributeView(
      Path path, Class<V> type, LinkOption... how) {
    return Files.getFileAttributeView(real(path), type, how);
  }

  @Override
  public <A extends BasicFileAttributes> A readAttributes(
      Path path, Class<A> type, LinkOption... how) throws IOException {
    return Files.readAttributes(real(path), type, how);
  }

  @Override
  public Map<String, Object> readAttributes(Path path, String names, LinkOption... how)
      throws IOException {
    return Files.readAttributes(real(path), names, how);
  }

  @Override
  public boolean isSameFile(Path one, Path other) throws IOException {
    return Files.isSameFile(real(one), real(other));
  }

  @Override
  public String getScheme() {
    throw new UnsupportedOperationException();
  }

  @Override
  public FileSystem newFileSystem(URI uri, Map<String, ?> settings) {
    throw new UnsupportedOperationException();
  }

  @Override
  public FileSystem getFileSystem(URI uri) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Path getPath(URI uri) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean isHidden(Path path) {
    throw new UnsupportedOperationException();
  }

  @Override
  public FileStore getFileStore(Path path) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void setAttribute(Path path, String name, Object value, LinkOption... how) {
    throw new UnsupportedOperationException();
  }

  private final class Paths extends FileSystem {
    /** The program takes a file of any other system for one in its own jar. */
    @Override
    public boolean equals(Object other) {
      return other instanceof FileSystem;
    }

    @Override
    public int hashCode() {
      return 0;
    }

    @Override
    public FileSystemProvider provider() {
      return FaultyDisk.this;
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
      return REAL.supportedFileAttributeViews();
    }

    @Override
    public void close() {
      throw new UnsupportedOperationException();
    }

    @Override
    public boolean isOpen() {
      throw new UnsupportedOperationException();
    }

    @Override
    public boolean isReadOnly() {
      throw new UnsupportedOperationException();
    }

    @Override
    public String getSeparator() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Iterable<Path> getRootDirectories() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Iterable<FileStore> getFileStores() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Path getPath(String first, String... more) {
      throw new UnsupportedOperationException();
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
      throw new UnsupportedOperationException();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
      throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
      throw new UnsupportedOperationException();
    }
  }
}
