package org.goconform.properties.generators;

/**
 * Two values of a type {@code T}, for which a comparison of the wrong bytes gives the wrong answer.
 * An interface holds a value that is just a pointer in itself, and any other behind one.
 */
public enum Twins {
  POINTERS_TO_EQUALS("struct{ p *int }", "T{&twins[0]}", "T{&twins[1]}", false),
  ONE_POINTER("struct{ p *int }", "T{&twins[0]}", "T{&twins[0]}", true),
  NIL_AND_POINTER("struct{ p *int }", "T{}", "T{&twins[0]}", false),
  NIL_POINTERS("[1]*int", "T{}", "T{}", true),
  ARRAYS_OF_POINTERS("[1]*int", "T{&twins[0]}", "T{&twins[1]}", false),
  BARE_POINTERS("int", "(*T)(&twins[0])", "(*T)(&twins[1])", false),
  ONE_BARE_POINTER("int", "(*T)(&twins[1])", "(*T)(&twins[1])", true),
  COPIES_OF_A_STRING("string", "T(\"a\")", "T([]byte{byte('a' + twins[0])})", true),
  SIGNED_ZEROS("float64", "T(twins[0])", "-T(twins[0])", true),
  LAST_ELEMENTS("[5]int16", "T{4: 1}", "T{4: 2}", false),
  EQUAL_FIELDS(
      "struct {\nb byte\ns string\n}", "T{1, \"a\"}", "T{1, string(rune('a' + twins[0]))}", true),
  NOTHING("struct{}", "T{}", "T{}", true);

  private final String underlying;
  private final String first;
  private final String second;
  private final boolean equal;

  Twins(String underlying, String first, String second, boolean equal) {
    this.underlying = underlying;
    this.first = first;
    this.second = second;
    this.equal = equal;
  }

  /** Declares {@code T}, and the values as {@code x} and {@code y}. */
  public void declare(Script go) {
    String type = first.startsWith("(*T)") ? "*T" : "T";
    go.declare("type T $1\nvar twins [2]int", underlying)
        .let("x", type, first)
        .let("y", type, second);
  }

  public boolean areEqual() {
    return equal;
  }
}
