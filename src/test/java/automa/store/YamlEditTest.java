package automa.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlEditTest {

  /** A bar is a line's end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      `# only a comment`; set a.b 1; `# only a comment|a:|  b: 1|`
      `a: {} # c|`; set a.b 1; `a: {b: 1} # c|`
      `a:|z: 1|`; set a.b 1; `a: {b: 1}|z: 1|`
      `a: # none|z: 1|`; add a x; `a: [x] # none|z: 1|`
      `🐉: 🐉|a:|    c: 2 # two||# z|z: 1`; set a.b 1; `🐉: 🐉|a:|    c: 2 # two|    b: 1||# z|z: 1`
      `{z: 1, a: {b: "0"}}`; set a.b 1; `{z: 1, a: {b: 1}}`
      `notes: >|  words||`; set a 1; `notes: >|  words|a: 1||`
      `z: 1|a:|  - p|  - q|`; set a [r]; `z: 1|a: [r]|`
      `a:|- p # one|z: 1|`; add a x; `a:|- p # one|- x|z: 1|`
      `a: p|`; add a x; `a: [p, x]|`
      `a: [x]|`; add a x; `a: [x]|`
      `a: [x, y, z]|`; remove a.x; `a: [y, z]|`
      `a: [x, y, z]|`; remove a.y; `a: [x, z]|`
      `z: 1|a: x|`; remove a.x; `z: 1|`
      `z: 1|a:|  - x|# end|`; remove a.x; `z: 1|# end|`
      `a:|  # why|  x: 1|  y: 2|`; remove a.y; `a:|  # why|  x: 1|`
      `a: [y]|`; remove a.x; `a: [y]|`
      `c: {b: &s 5}|a: {b: *s}|`; set a.b 1; `c: {b: &s 5}|a: {b: 1}|`
      `c: &n {b: 5}|a:|  <<: *n|`; set a.b 1; `c: &n {b: 5}|a:|  <<: *n|  b: 1|`
      `a: ~|`; add a x; `a: [x]|`
      `a: null # c|`; set a.b 1; `a: {b: 1} # c|`
      `z: 1|a:|  - x|#y: 2|`; remove a.x; `z: 1|#y: 2|`
      `a:   # one|  # - two|  - x|z: 1|`; remove a.x; `a:   # one|  # - two|z: 1|`
      `a:|  # one|  b: # two|    - p # three|    - q|z: 1|`; set a.b [r]; `a:|  # one|  b: [r] # two|    # three|z: 1|`
      `a: [|  x, # one|  y,|]|`; remove a.y; `a: [|  x, # one|]|`
      `a: [x, y, x]|`; remove a.x; `a: [y]|`
      `Chi_Jump: {Chi: 1}|`; set chiJump.chi 2; `Chi_Jump: {Chi: 2}|`
      """)
  void onlyTheOneValueChanges(String before, String command, String after) {
    String[] words = command.split(" ", -1);
    List<String> path = List.of(words[1].split("\\."));
    for (String end : List.of("\n", "\r\n", "\r")) {
      YamlEdit edit = new YamlEdit(before.replace("|", end), "game.yaml", YamlEdit.Last.KEYWORD);
      assertThat(
              switch (words[0]) {
                case "set" -> edit.set(path, words[2]);
                case "add" -> edit.add(path, words[2]);
                default -> edit.remove(path);
              })
          .isEqualTo(after.replace("|", before.contains("|") ? end : "\n"));
    }
  }
}
