package automa.facts;

/** Something that an order can be aimed at. */
public interface Named {
  String name();
}
