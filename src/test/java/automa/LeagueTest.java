package automa;

import static org.assertj.core.api.Assertions.assertThat;

import automa.model.Side;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LeagueTest {
  static Stream<String> rivals() {
    return Stream.concat(League.RIVALS.stream(), Stream.of("veteran"));
  }

  @ParameterizedTest
  @MethodSource("rivals")
  void masterWinsMostOfAFewSeededGames(String rival) {
    long won =
        LongStream.range(0, 4)
            .mapToObj(
                seed -> League.play("master", rival, Map.of(), seed % 2 == 0, 2_000_000 + seed))
            .filter(Optional.of(Side.AUTOMA)::equals)
            .count();
    assertThat(won).isGreaterThanOrEqualTo(3);
  }
}
