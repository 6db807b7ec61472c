package automa.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    footer = {"  source <(automa completion)"})
final class CompletionCommand implements Runnable {
  @Spec private CommandSpec self;

  @Override
  public void run() {
    self.commandLine().getOut().print(AutoComplete.bash("automa", self.root().commandLine()));
  }
}
