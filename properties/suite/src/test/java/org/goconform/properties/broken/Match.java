package org.goconform.properties.broken;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.properties.general.Quote;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * What the holes of a pattern stand for. {@code _1} to {@code _6} each match one node, and {@code
 * _7} to {@code _9} the longest run in a list that will do. A hole that is repeated matches equal
 * trees. Parentheses count for nothing.
 */
final class Match {
  private static final int HOLES = 9;
  private static final int FIRST_RUN = 7;

  final Meaning meaning;
  private final @Nullable Object[] holes;

  Match(Meaning meaning) {
    this(meaning, new Object[HOLES]);
  }

  private Match(Meaning meaning, @Nullable Object[] holes) {
    this.meaning = meaning;
    this.holes = holes;
  }

  Node node(int hole) {
    return (Node) requireNonNull(holes[hole - 1]);
  }

  /** A run of statements. */
  Block block(int hole) {
    List<?> run = (List<?>) requireNonNull(holes[hole - 1]);
    return Build.block(run.stream().map(Statement.class::cast).toList());
  }

  Type type(int hole) {
    return requireNonNull(meaning.type(node(hole)));
  }

  /** The fields of a struct, and none for anything else. */
  Stream<StructType.Field> fields(int hole) {
    Type type = meaning.type(node(hole));
    return type != null && type.underlying() instanceof StructType struct
        ? struct.fields().stream()
        : Stream.empty();
  }

  /** The arguments for {@link Quote}. */
  Object[] arguments() {
    return Arrays.stream(holes).map(hole -> hole == null ? List.of() : hole).toArray();
  }

  Match with(int hole, Object value) {
    Match more = new Match(meaning, holes.clone());
    more.holes[hole - 1] = value;
    return more;
  }

  /** This match and what makes {@code pattern} equal {@code actual}, or null if nothing does. */
  @Nullable Match and(@Nullable Object pattern, @Nullable Object actual) {
    Object wanted = pattern instanceof Expression it ? it.bare() : pattern;
    Object found = actual instanceof Expression it ? it.bare() : actual;
    if (wanted == null || found == null) {
      return wanted == null && found == null ? this : null;
    }
    if (hole(wanted) > 0) {
      return bind(hole(wanted), found);
    }
    if (wanted instanceof List<?> patterns) {
      return all(patterns, (List<?>) found);
    }
    if (wanted instanceof Node && wanted.getClass() == found.getClass()) {
      return all(components(wanted), components(found));
    }
    return wanted.equals(found) ? this : null;
  }

  private @Nullable Match all(List<?> patterns, List<?> actual) {
    if (patterns.isEmpty()) {
      return actual.isEmpty() ? this : null;
    }
    Object first = patterns.get(0);
    boolean isRun = isRun(first);
    for (int n = isRun ? actual.size() : Math.min(1, actual.size()); n >= (isRun ? 0 : 1); n--) {
      Match head = and(first, isRun ? actual.subList(0, n) : actual.get(0));
      Match whole =
          head == null
              ? null
              : head.all(patterns.subList(1, patterns.size()), actual.subList(n, actual.size()));
      if (whole != null) {
        return whole;
      }
    }
    return null;
  }

  private @Nullable Match bind(int hole, Object value) {
    Object bound = holes[hole - 1];
    return bound == null || bound.equals(value) ? with(hole, value) : null;
  }

  static boolean isRun(@Nullable Object pattern) {
    return hole(pattern) >= FIRST_RUN;
  }

  private static int hole(@Nullable Object pattern) {
    return pattern instanceof Node node ? Quote.hole(node) : 0;
  }

  /** Unlike a node's parts, these include its operator, its flags and the parts that it lacks. */
  private static List<@Nullable Object> components(Object node) {
    List<@Nullable Object> values = new ArrayList<>();
    for (RecordComponent component : node.getClass().getRecordComponents()) {
      try {
        values.add(component.getAccessor().invoke(node));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(component.toString(), e);
      }
    }
    return values;
  }
}
