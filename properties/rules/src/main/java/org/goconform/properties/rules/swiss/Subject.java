package org.goconform.properties.rules.swiss;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Go;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.types.PointerType;

/**
 * Writes the statements about a map {@code m}, whose entry for a tag is {@code key(tag)} and {@code
 * elem(tag)}. Each map has its own seed, so only the running program can tell which keys go where.
 */
final class Subject {
  /** gc has a copy of its store for keys of 32 bits, of 64 bits, pointers, strings and the rest. */
  private static final List<GoType> KEYS =
      Stream.concat(
              Stream.of(
                  GoTypes.INT64,
                  GoTypes.INT32,
                  GoTypes.STRING,
                  GoTypes.POINT,
                  GoTypes.FLOAT64,
                  GoTypes.BYTES_132,
                  GoTypes.INTERFACE),
              GoTypes.KEYS.stream().filter(key -> key.type() instanceof PointerType))
          .toList();

  /** Mostly small ones, since an element that a slot only points to rules those copies out. */
  private static final List<GoType> ELEMENTS =
      List.of(
          GoTypes.INT,
          GoTypes.INT,
          GoTypes.INT,
          GoTypes.BYTE,
          GoTypes.STRING,
          GoTypes.EMPTY,
          GoTypes.BYTES_132);

  /**
   * The candidates for each group that a search needs. No property asks for more than a third of
   * those, and so it runs short less than once in 10^11 tries.
   */
  static final int CANDIDATES = 60;

  private final Script go;
  private final GoType key;
  private final GoType element;

  private Subject(Script go, GoType key, GoType element) {
    this.go = go;
    this.key = go.use(key);
    this.element = go.use(element);
    go.declare("func key(i int) $1 {\nreturn $2\n}", key, key.computed("i"));
    go.declare("func elem(i int) $1 {\nreturn $2\n}", element, element.computed("i"));
  }

  static Arbitrary<GoType> keys() {
    return Arbitraries.of(KEYS);
  }

  /** With keys of this type, or with {@code int} keys if it does not have so many values. */
  static Subject of(Script go, GoType key, int tags) {
    return of(go, key, tags, go.type(ELEMENTS));
  }

  static Subject of(Script go, GoType key, int tags, GoType element) {
    return new Subject(go, key.distinctTags() < tags ? GoTypes.INT : key, element);
  }

  /** Declares an empty map with a table of so many groups, among whose keys one can search. */
  static Subject withGroups(Script go, GoType key, int groups) {
    return of(go, key, CANDIDATES * groups).make(SwissImage.GROUP_LOAD * groups);
  }

  String type() {
    return "map[" + key + "]" + element;
  }

  /** Declares the map, with no hint. */
  Subject make() {
    go.let("m", type(), go.oneOf("$1{}", "make($1)"), type());
    return this;
  }

  Subject make(int hint) {
    go.let("m", type(), "make($1, $2)", type(), go.operand(hint));
    return this;
  }

  /** Runs statements with one tag {@code i} after another, and the hash {@code h} of its key. */
  Subject search(int candidates, String statements, Object... arguments) {
    go.then(
        """
        for i := 1; i <= $1; i++ {
          var h uint32
          //goconform:measure h = hash(m, key(i))
          $2
        }
        """,
        Math.min(candidates, key.distinctTags()),
        Go.text(statements, arguments));
    return this;
  }

  /** Declares {@code tags}: so many whose searches all start at one of the table's groups. */
  Subject crowd(int count, int group, int groups) {
    go.then("var tags []int");
    return search(
        2 * CANDIDATES * groups,
        "if h>>7%$1 == $2 {\ntags = append(tags, i)\n}\nif len(tags) == $3 {\nbreak\n}",
        groups,
        group,
        count);
  }

  Subject store(Tags tags) {
    return each(tags, "m[key(i)] = elem(i)");
  }

  Subject delete(Tags tags) {
    return each(tags, "delete(m, key(i))");
  }

  /** Prints {@code found} and how many of the tags have their entry. */
  Subject find(Tags tags) {
    return find("m", tags);
  }

  Subject find(String map, Tags tags) {
    String found = go.name("found");
    go.then("$1 := 0", found);
    each(tags, Go.text("if v, ok := $1[key(i)]; ok && v == elem(i) {\n$2++\n}", map, found));
    go.then("println(\"found\", $1)", found);
    return this;
  }

  /** Prints one line with the name and the value of each of these measurements. */
  Subject show(String... measurements) {
    List<String> words = new ArrayList<>();
    for (String what : measurements) {
      words.add(Go.quote(what) + ", " + measure(what));
    }
    go.then("println($1)", words);
    return this;
  }

  /** The name of a new variable that holds a measurement of the map. */
  String measure(String what) {
    String name = go.name(what);
    go.then("var $1 int\n//goconform:measure $1 = $2(m)", name, what);
    return name;
  }

  /** Has the judge hold the map's memory against every law. */
  Subject dump() {
    go.then("//goconform:buckets m");
    return this;
  }

  private Subject each(Tags tags, String statement) {
    go.then("for $1 {\n$2\n}", tags.clause, statement);
    return this;
  }

  /** Some tags, as the clause of a loop with the variable {@code i}. */
  record Tags(String clause) {
    static Tags from(int first, int last) {
      return new Tags(Go.text("i := $1; i <= $2; i++", first, last));
    }

    /** Those in a slice. */
    static Tags in(String template, Object... arguments) {
      return new Tags("_, i := range " + Go.text(template, arguments));
    }
  }
}
