package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LanTest {
  @Test
  void theAddressOfARealAdapterComesFirst() {
    assertThat(
            Lan.likeliestFirst(
                List.of(
                    new Lan.Adapter("eth1 Intel(R) Ethernet", "169.254.3.9"),
                    new Lan.Adapter("eth2 VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
                    new Lan.Adapter("docker0 docker0", "172.17.0.1"),
                    new Lan.Adapter("tun0 tun0", "192.168.200.6"),
                    new Lan.Adapter("eth3 Unheard-of Adapter", "192.168.137.1"),
                    new Lan.Adapter("wlan0 Wi-Fi 6", "10.0.0.23"))))
        .containsExactly(
            "10.0.0.23",
            "192.168.137.1",
            "192.168.200.6",
            "192.168.56.1",
            "172.17.0.1",
            "169.254.3.9");
  }
}
