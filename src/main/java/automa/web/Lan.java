package automa.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** How a phone on the same network finds this machine. */
public final class Lan {
  private static final Pattern VIRTUAL =
      Pattern.compile(
          "(?i)virtual|vmware|hyper-v|vpn|wsl|tunnel|tailscale|zerotier|wireguard|\\b(docker|br-|bridge|veth|virbr|v(m|box)net|vnic|lx[cd]br|podman|cni|u?tun|tap|wg|zt)");

  private Lan() {}

  /** One of this machine's addresses, with all the names of its adapter. */
  record Adapter(String names, String address) {

    /** A machine whose address ends in 1 is that network's own gateway, as it is for its guests. */
    private int doubt() {
      return (address.startsWith("169.254.") ? 8 : 0)
          + (VIRTUAL.matcher(names).find() ? 4 : 0)
          + (address.endsWith(".1") ? 2 : 0)
          + (address.startsWith("192.168.") ? 0 : 1);
    }
  }

  /**
   * This machine's addresses, the likeliest to reach a phone first; loopback if it has no other.
   */
  public static List<String> hosts() throws SocketException {
    List<Adapter> found = new ArrayList<>();
    for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
      if (card.isUp() && !card.isLoopback()) {
        String names = card.getName() + " " + card.getDisplayName();
        card.inetAddresses()
            .filter(Inet4Address.class::isInstance)
            .forEach(address -> found.add(new Adapter(names, address.getHostAddress())));
      }
    }
    return found.isEmpty() ? List.of(Server.LOOPBACK) : likeliestFirst(found);
  }

  static List<String> likeliestFirst(List<Adapter> adapters) {
    return adapters.stream()
        .sorted(Comparator.comparingInt(Adapter::doubt))
        .map(Adapter::address)
        .toList();
  }

  private static BitMatrix encode(String address) {
    try {
      return new QRCodeWriter().encode(address, BarcodeFormat.QR_CODE, 0, 0);
    } catch (WriterException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** The code as the address of a picture. */
  static String qrPicture(String address) {
    BitMatrix code = encode(address);
    StringBuilder dark = new StringBuilder();
    for (int y = 0; y < code.getHeight(); y++) {
      for (int x = 0; x < code.getWidth(); x++) {
        dark.append(code.get(x, y) ? "M" + x + " " + y + "h1v1h-1z" : "");
      }
    }
    String svg =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 N N' shape-rendering='crispEdges'><path d='M0 0hNvNH0z' fill='white'/><path d='"
                .replace("N", String.valueOf(code.getWidth()))
            + dark
            + "'/></svg>";
    return "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg.getBytes(UTF_8));
  }

  /** Two rows of the code to a line. The light squares are drawn, to suit a dark terminal. */
  public static List<String> qrCode(String address) {
    BitMatrix code = encode(address);
    List<String> lines = new ArrayList<>();
    for (int y = 0; y < code.getHeight(); y += 2) {
      StringBuilder line = new StringBuilder();
      for (int x = 0; x < code.getWidth(); x++) {
        boolean lower = y + 1 < code.getHeight() && code.get(x, y + 1);
        line.append("█▀▄ ".charAt((code.get(x, y) ? 2 : 0) + (lower ? 1 : 0)));
      }
      lines.add(line.toString());
    }
    return lines;
  }
}
