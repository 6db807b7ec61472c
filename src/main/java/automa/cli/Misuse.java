package automa.cli;

import static java.util.stream.Collectors.joining;

import automa.model.Names;
import automa.model.Phrase;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** What was wrong with a command line, as phrases, since picocli says it only in English. */
final class Misuse {
  private Misuse() {}

  static List<Phrase> of(CommandLine.ParameterException misuse) {
    if (misuse instanceof CommandLine.UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      boolean command = !unmatched.isUnknownOption() && misuse.getCommandLine().getParent() == null;
      List<String> near =
          unmatched.getSuggestions().stream()
              .limit(1)
              .map(word -> command ? "automa " + word : word)
              .toList();
      Phrase what =
          Phrase.of(
              command
                  ? "usage.unknown-command"
                  : unmatched.isUnknownOption() ? "usage.unknown-option" : "usage.too-many",
              unmatched.getUnmatched().get(0));
      return near.isEmpty() ? List.of(what) : List.of(what, Phrase.of("usage.perhaps", near));
    }
    if (misuse instanceof CommandLine.MissingParameterException missing
        && !missing.getMissing().isEmpty()) {
      CommandLine.Model.ArgSpec wanted = missing.getMissing().get(0);
      return List.of(
          Phrase.of(
              "usage.missing",
              wanted.isOption() ? name(wanted) : misuse.getCommandLine().getCommandName(),
              wanted.paramLabel()));
    }
    if (misuse instanceof CommandLine.OverwrittenOptionException twice) {
      return List.of(Phrase.of("usage.twice", name(twice.getOverwritten())));
    }
    CommandLine.Model.ArgSpec spec = misuse.getArgSpec();
    if (spec == null || misuse.getValue() == null) {
      return List.of(Phrase.of("usage.other", String.valueOf(misuse.getMessage())));
    }
    Class<?> type = spec.auxiliaryTypes()[0];
    Object wanted =
        type.isEnum()
            ? Stream.of(type.getEnumConstants())
                .map(each -> Names.word((Enum<?>) each))
                .collect(joining(" / "))
            : Phrase.of(
                type == Path.class
                    ? "usage.a-path"
                    : type == boolean.class ? "usage.nothing" : "usage.a-number");
    return List.of(Phrase.of("usage.bad-value", name(spec), wanted, misuse.getValue()));
  }

  private static String name(CommandLine.Model.ArgSpec spec) {
    return spec instanceof CommandLine.Model.OptionSpec option
        ? option.longestName()
        : spec.paramLabel();
  }
}
