package automa.drools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import automa.model.Mistake;
import automa.model.Refusal;
import automa.model.RuleSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.compiler.kie.builder.impl.InternalKieModule;
import org.drools.model.codegen.ExecutableModelProject;
import org.drools.modelcompiler.CanonicalKieModule;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.Message;
import org.kie.api.builder.ReleaseId;

/** Turns DRL files into classes. */
final class DrlCompiler {
  /** One package for all files lets them share declarations, functions and queries. */
  static final String PACKAGE = "automa.rules";

  /** Goes in front of each file's first line, so that line numbers stay true. */
  private static final String PRELUDE =
      "package "
          + PACKAGE
          + "; import automa.facts.*; import automa.model.FeatureKind; import automa.model.Length;"
          + " import automa.model.Rank; import automa.model.Settings; import automa.model.Timing;"
          + " import automa.model.Point; import automa.model.Rectangle;"
          + " import automa.model.Effect; import java.util.List; global Orders orders; ";

  private static final Pattern OWN_PACKAGE = Pattern.compile("(?m)^[ \\t]*package[ \\t]+[\\w.]+;?");
  private static final Pattern SOURCE = Pattern.compile("(\\d+)\\.drl$");

  /** What Drools made of some files: classes, or else errors. */
  record Outcome(Map<String, byte[]> classes, List<CompileError> errors) {}

  private DrlCompiler() {}

  static Map<String, byte[]> compile(List<RuleSet.Drl> files) {
    return compile(files, errors -> Diagnosis.of(files, errors));
  }

  static Map<String, byte[]> compile(
      List<RuleSet.Drl> files, Function<List<CompileError>, List<Mistake>> explain) {
    // Comments are left out, since Java reads a backslash and a u even in one of those.
    Stream<DrlFile> parsed = files.stream().map(file -> DrlFile.of(file.text()));
    Outcome outcome = attempt(parsed.map(file -> file.without(DrlFile.Kind.COMMENT)).toList());
    if (!outcome.errors().isEmpty()) {
      throw new Refusal(explain.apply(outcome.errors()));
    }
    return outcome.classes();
  }

  /** One at a time, since Drools keeps what it is building in one shared repository. */
  static synchronized Outcome attempt(List<String> texts) {
    return RootLocale.during(() -> build(texts));
  }

  private static Outcome build(List<String> texts) {
    // Rules that one Java has compiled may be loaded from the cache by an older one.
    System.setProperty("drools.dialect.java.compiler.lnglevel", "17");
    KieServices kie = KieServices.get();
    ReleaseId id = kie.newReleaseId("automa", "rules", "1");
    KieFileSystem sources = kie.newKieFileSystem().generateAndWritePomXML(id);
    for (int i = 0; i < Math.max(1, texts.size()); i++) {
      String text = texts.isEmpty() ? "" : OWN_PACKAGE.matcher(texts.get(i)).replaceFirst("");
      byte[] drl = (PRELUDE + text + "\n").getBytes(UTF_8);
      // Without the charset Drools would use the platform's, and garble Japanese on Windows.
      sources.write(
          "src/main/resources/automa/rules/" + i + ".drl",
          kie.getResources().newByteArrayResource(drl, "UTF-8"));
    }
    try {
      KieBuilder builder = kie.newKieBuilder(sources, DrlCompiler.class.getClassLoader());
      builder.buildAll(ExecutableModelProject.class);
      List<Message> messages = builder.getResults().getMessages(Message.Level.ERROR);
      return messages.isEmpty()
          ? new Outcome(classes((InternalKieModule) builder.getKieModule(), id), List.of())
          : new Outcome(Map.of(), messages.stream().map(DrlCompiler::error).toList());
    } catch (RuntimeException e) {
      return new Outcome(
          Map.of(), List.of(new CompileError(-1, 0, String.valueOf(e.getMessage()))));
    } finally {
      kie.getRepository().removeKieModule(id);
    }
  }

  private static CompileError error(Message message) {
    Matcher source = SOURCE.matcher(String.valueOf(message.getPath()));
    int file = source.find() ? Integer.parseInt(source.group(1)) : -1;
    return new CompileError(file, message.getLine(), message.getText());
  }

  private static Map<String, byte[]> classes(InternalKieModule module, ReleaseId id) {
    Map<String, byte[]> classes = new TreeMap<>();
    for (String name : module.getFileNames()) {
      if (name.endsWith(".class")) {
        classes.put(name, DeadlineWeaver.guard(module.getBytes(name)));
      }
    }
    String models =
        new String(module.getBytes(CanonicalKieModule.getModelFileWithGAV(id)), UTF_8)
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith(CanonicalKieModule.MODEL_VERSION))
            .collect(joining("\n"));
    classes.put(Batch.MODELS, models.getBytes(UTF_8));

    return classes;
  }
}
