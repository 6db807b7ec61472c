package automa.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides who gets in. With a key it serves whoever has it; without, only this machine's pages. */
public record Gate(@Nullable String key) {
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  /** A name could be pointed at this machine by a stranger's site; a number cannot. */
  private static final Pattern NUMBERED =
      Pattern.compile("(?i)(localhost|[\\d.]+|\\[[\\da-f:.]+])(:\\d+)?");

  public static final Gate LOCAL = new Gate(null);

  public static Gate withNewKey() {
    byte[] secret = new byte[16];
    new SecureRandom().nextBytes(secret);
    return new Gate(HexFormat.of().formatHex(secret));
  }

  boolean admits(Context request) {
    String host = requireNonNullElse(request.header("Host"), "");
    String origin = request.header("Origin");
    if (!(key == null ? LOOPBACK : NUMBERED).matcher(host).matches()
        || (origin != null && !origin.equalsIgnoreCase("http://" + host))) {
      return false;
    }
    if (fits(request.queryParam("key"))) {
      request.header("Set-Cookie", cookie(request) + key + "; Path=/; HttpOnly; SameSite=Strict");
      return true;
    }
    return key == null || hasCookie(request) || holdsKey(request, "Referer", "[?&]", "key=");
  }

  /**
   * A browser that keeps no cookies shows the key in the address of the page or script that is
   * asking. So each script is sent to an address that has the key too.
   */
  void passOnKey(Context request) {
    if (key != null
        && request.path().matches("/[\\w-]+\\.js")
        && !fits(request.queryParam("key"))
        && !hasCookie(request)) {
      request.skipRemainingHandlers().redirect(request.path() + "?key=" + key);
    }
  }

  /** Cookies are shared between the ports of a machine. */
  private static String cookie(Context request) {
    return "automa-" + request.req().getLocalPort() + "=";
  }

  /** Jetty would stop reading at another program's cookie that it takes for malformed. */
  private boolean hasCookie(Context request) {
    return holdsKey(request, "Cookie", "; ?", cookie(request));
  }

  private boolean holdsKey(Context request, String header, String separator, String label) {
    return Pattern.compile(separator)
        .splitAsStream(requireNonNullElse(request.header(header), ""))
        .anyMatch(part -> part.startsWith(label) && fits(part.substring(label.length())));
  }

  private boolean fits(@Nullable String offered) {
    return key != null
        && offered != null
        && MessageDigest.isEqual(key.getBytes(UTF_8), offered.getBytes(UTF_8));
  }
}
