package automa.store;

import automa.model.Names;
import automa.model.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names declared on one table, for looking up references to them. */
public final class DeclaredNames {
  private final Map<String, Declared> byKey = new LinkedHashMap<>();

  private record Declared(String name, int line) {}

  public void declare(String name, Value where) {
    Declared first = byKey.putIfAbsent(Names.key(name), new Declared(name, where.line()));
    if (first != null) {
      String key = first.line() == 0 ? "name.taken" : "name.repeated";
      where.wrong(Phrase.of("mend.rename"), key, name, first.line());
    }
  }

  public Optional<String> find(String typed) {
    return Optional.ofNullable(byKey.get(Names.key(typed))).map(Declared::name);
  }

  /** The name as it was declared; an unknown one is noted as a mistake. */
  public Optional<String> resolve(String typed, Value where) {
    return find(typed).or(() -> where.wrong(mend(typed), "name.unknown", typed));
  }

  public Optional<String> resolve(Value reference) {
    return reference.name().flatMap(typed -> resolve(typed, reference));
  }

  private Phrase mend(String typed) {
    List<String> names = byKey.values().stream().map(Declared::name).toList();
    return find(typed + " 1")
        .map(first -> Phrase.of("mend.did-you-mean", first))
        .orElseGet(() -> Names.mend(typed, names));
  }
}
