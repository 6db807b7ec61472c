package automa.web;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How a phone on the same network finds this machine. */
public final class Lan {
  private Lan() {}

  /** This machine's addresses, those of a home network first; loopback if it has no other. */
  public static List<String> hosts() throws SocketException {
    List<InetAddress> found = new ArrayList<>();
    for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
      if (card.isUp() && !card.isLoopback()) {
        card.inetAddresses().filter(Inet4Address.class::isInstance).forEach(found::add);
      }
    }
    List<String> hosts =
        found.stream()
            .map(InetAddress::getHostAddress)
            .sorted(Comparator.comparing(host -> !host.startsWith("192.168.")))
            .toList();
    return hosts.isEmpty() ? List.of(Server.LOOPBACK) : hosts;
  }

  /** Two rows of the code to a line. The light squares are drawn, to suit a dark terminal. */
  public static List<String> qrCode(String address) {
    BitMatrix code;
    try {
      code = new QRCodeWriter().encode(address, BarcodeFormat.QR_CODE, 0, 0);
    } catch (WriterException e) {
      throw new IllegalArgumentException(e);
    }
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
