package automa.model;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The declared settings, as they stand for one character on one table; with null, for them all. */
public final class DeclaredSettings implements NamedValues {
  private final RuleSet rules;
  private final Table table;
  private final @Nullable Figure character;

  public DeclaredSettings(RuleSet rules, Table table, @Nullable Figure character) {
    this.rules = rules;
    this.table = table;
    this.character = character;
  }

  @Override
  public Field<?> field(String key, Field.Type type) {
    Setting setting = rules.known(table.packs(character), Manifest::settings, key);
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
