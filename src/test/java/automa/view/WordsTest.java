package automa.view;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.model.Language;
import automa.model.Length;
import automa.model.Phrase;
import automa.model.Units;
import automa.store.RulesFolder;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  private static Set<String> keys(String language) throws IOException {
    Properties words = new Properties();
    for (String part : List.of("", "rules_")) {
      Path file = Path.of("src/main/resources/automa/words", part + language + ".properties");
      words.load(new StringReader(Fixtures.read(file)));
    }
    words.values().forEach(message -> Phrase.pattern((String) message));
    return words.stringPropertyNames();
  }

  @Test
  void bothLanguagesHaveTheSameKeys() throws IOException {
    assertThat(keys("ja")).isEqualTo(keys("en"));
    Map<Language, Map<String, String>> reasons =
        new RulesFolder(Path.of("rules")).read().messages();
    assertThat(reasons.get(Language.JA).keySet()).isEqualTo(reasons.get(Language.EN).keySet());
  }

  @Test
  void everyKeyInTheSourceHasWords() throws IOException {
    Set<String> known = keys("en");
    String families =
        known.stream()
            .filter(key -> key.contains("."))
            .map(key -> key.substring(0, key.indexOf('.')))
            .distinct()
            .collect(joining("|"));
    Pattern key =
        Pattern.compile(
            "\"((?:" + families + ")\\.(?!yaml\"|json\"|html\"|js\"|css\")[a-z0-9.-]*[a-z0-9])\"");
    for (Path source : Fixtures.filesUnder(Path.of("src/main/java"))) {
      key.matcher(Fixtures.read(source))
          .results()
          .forEach(
              used ->
                  assertThat(known.contains(used.group(1)))
                      .as("%s in %s", used.group(1), source)
                      .isTrue());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "CM, 12.04, 12 cm",
    "CM, 7.46, 7.5 cm",
    "IN, 4.74, 4¾ inches",
    "IN, 0.5, ½ inch",
    "IN, 0, 0 inches"
  })
  void lengthsAreRoundedToWhatATapeShows(Units units, double length, String shown) {
    assertThat(Fixtures.SHIPPED.words(Language.EN, units).say("{0}", Length.of(length)))
        .isEqualTo(shown);
  }

  @Test
  void aMessageThatOneLanguageLacksComesFromTheOther(@TempDir Path folder) {
    Path rules = Fixtures.copyOfRules(folder);
    Fixtures.write(rules.resolve("messages/en.yaml"), "mine: It's {0}'s turn.");
    assertThat(Fixtures.load(rules).words(Language.JA, Units.CM).say("mine", "Ox"))
        .isEqualTo("It's Ox's turn.");
  }
}
