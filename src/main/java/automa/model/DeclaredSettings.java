package automa.model;

import static java.util.Objects.requireNonNull;

import java.util.Set;

/** The declared settings, as they stand with some packs on. */
public record DeclaredSettings(RuleSet rules, Table table, Set<String> packs)
    implements NamedValues {
  @Override
  public Field<?> field(String key, Field.Type type) {
    Setting setting = rules.known(packs, Manifest::settings, key);
    if (setting == null || setting.field().type() != type) {
      throw new IllegalArgumentException(
          "there is no " + Names.word(type) + " setting called " + key);
    }
    return setting.field();
  }

  @Override
  public Object value(Field<?> field) {
    Object own = table.mission().settings().get(field.key());
    return own != null && field.takes(own)
        ? own
        : requireNonNull(field.initial(new Scale(rules.settings(), table.units()), null));
  }
}
