package automa.cli;

import automa.model.Mistake;
import automa.model.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * Has a command's result written to a file. Windows PowerShell's own > would write it as UTF-16.
 */
final class OutOption {
  @Option(names = "--out", paramLabel = "FILE")
  private @Nullable Path file;

  /** The file that the command which is about to run has been given. Its picture is checked too. */
  static Optional<Path> of(CommandLine.ParseResult parsed) {
    List<CommandLine> chain = parsed.asCommandLineList();
    CommandLine command = chain.get(chain.size() - 1);
    for (String option : List.of("--out", "--svg")) {
      Path out = command.getParseResult().matchedOptionValue(option, null);
      if (out != null) {
        check(
            out,
            command.getCommandSpec().positionalParameters().stream()
                .flatMap(given -> given.originalStringValues().stream())
                .map(Path::of)
                .toList());
      }
    }
    return command.getMixins().values().stream()
        .filter(OutOption.class::isInstance)
        .flatMap(mixin -> Stream.ofNullable(((OutOption) mixin).file))
        .findFirst();
  }

  /** Comes before any long work. The inputs are the files that the command reads. */
  static void check(Path out, List<Path> inputs) {
    if (Files.isDirectory(out) || inputs.stream().anyMatch(input -> same(input, out))) {
      String why = Files.isDirectory(out) ? "file.is-folder" : "usage.out-is-input";
      throw new Refusal(Mistake.at(out.toString(), 0, why));
    }
  }

  private static boolean same(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException oneIsNotThere) {
      return false;
    }
  }
}
