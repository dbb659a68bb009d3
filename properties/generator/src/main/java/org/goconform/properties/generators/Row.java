package org.goconform.properties.generators;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.goconform.properties.kit.Go;

/** The elements of an array or slice, as tags. It stands for a value, so it never changes. */
public record Row(GoType type, List<Integer> tags) {
  /** Longer rows are filled in by a loop. */
  private static final int LONGEST_LITERAL = 9;

  public static Arbitrary<Row> arbitrary(Arbitrary<GoType> types, Arbitrary<Integer> sizes) {
    return Combinators.combine(types, sizes).as(Row::counting);
  }

  /** The row whose tags count from 1. */
  public static Row counting(GoType type, int size) {
    return new Row(type, IntStream.rangeClosed(1, size).boxed().toList());
  }

  public static Row zeros(GoType type, int size) {
    return new Row(type, Collections.nCopies(size, 0));
  }

  public int size() {
    return tags.size();
  }

  public int tag(int index) {
    return tags.get(index);
  }

  public Row slice(int low, int high) {
    return new Row(type, tags.subList(low, high));
  }

  public Row with(int index, int tag) {
    return overwrite(index, new Row(type, List.of(tag)));
  }

  /** This row with {@code others} in place of as many elements from {@code index} on. */
  public Row overwrite(int index, Row others) {
    return slice(0, index).plus(others).plus(slice(index + others.size(), size()));
  }

  public Row plus(Row more) {
    List<Integer> all = new ArrayList<>(tags);
    all.addAll(more.tags);
    return new Row(type, all);
  }

  /** What is printed for one element. */
  public String shown(int index) {
    return type.shown(tag(index));
  }

  /** What {@link Script#printAll} prints. */
  public List<String> lines() {
    return tags.stream().map(type::shown).toList();
  }

  public List<String> literals() {
    return tags.stream().map(type::literal).toList();
  }

  /** These values as the last arguments of a call: listed, or as a slice that is spread. */
  public String arguments(Script go) {
    if (size() > 0 && size() <= LONGEST_LITERAL && !go.dice().oneIn(4)) {
      return String.join(", ", literals());
    }
    String name = go.name("more");
    declare(go, name);
    return name + "...";
  }

  public String sliceType() {
    return "[]" + type;
  }

  public String arrayType() {
    return "[" + size() + "]" + type;
  }

  /** Declares an array with these elements. */
  public Row declareArray(Script go, String name) {
    go.use(this);
    if (suitsLiteral()) {
      go.build(name, arrayType(), Go.text("$1{$2}", arrayType(), literals()), "");
    } else {
      go.build(name, arrayType(), arrayType() + "{}", fill(name));
    }
    return this;
  }

  /** Declares a slice that is not nil, with these elements and no spare capacity. */
  public Row declare(Script go, String name) {
    go.use(this);
    int form = go.dice().below(6);
    if (suitsLiteral() && (form < 3 || !isConsecutive())) {
      go.build(name, sliceType(), Go.text("[]$1{$2}", type, literals()), "");
    } else if (form == 3) {
      // The slice starts inside its array, and so perhaps off a word boundary.
      int skipped = go.dice().between(1, 3);
      go.build(
          name,
          sliceType(),
          Go.text("make([]$1, $2)[$3:]", type, skipped + size(), skipped),
          fill(name));
    } else if (form == 4) {
      String array = go.name("array");
      go.declare("var $1 $2", array, arrayType())
          .build(name, sliceType(), array + "[:]", fill(name));
    } else {
      go.build(name, sliceType(), Go.text("make([]$1, $2)", type, size()), fill(name));
    }
    return this;
  }

  /** Declares a slice of the first {@code length} elements, with the rest as spare capacity. */
  public Row declare(Script go, String name, int length) {
    declare(go, name);
    if (length < size()) {
      go.then("$1 = $1[:$2]", name, length);
    }
    return this;
  }

  private boolean suitsLiteral() {
    return size() <= LONGEST_LITERAL || !isConsecutive();
  }

  private boolean isConsecutive() {
    return IntStream.range(0, size()).allMatch(i -> tag(0) > 0 && tag(i) == tag(0) + i);
  }

  private String fill(String name) {
    return size() == 0
        ? ""
        : Go.text("for i := range $1 {\n$1[i] = $2\n}", name, type.computed("i+" + tag(0)));
  }
}
