package org.goconform.properties.rules.channels;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Go;

/**
 * A buffered channel with some elements in it.
 *
 * @param passed how many went through it before, so that a ring buffer may wrap around
 */
record Queue(Row held, int capacity, int passed) {
  static Arbitrary<Queue> arbitrary(Family family, int atLeast) {
    return Combinators.combine(
            family.arbitrary(),
            Numbers.lengths(Math.max(1, atLeast)),
            Index.arbitrary(),
            Index.arbitrary())
        .as(
            (type, capacity, length, passed) ->
                new Queue(
                    Row.counting(type, length.between(atLeast, capacity)),
                    capacity,
                    passed.between(0, capacity + 1)));
  }

  GoType type() {
    return held.type();
  }

  int length() {
    return held.size();
  }

  /** Declares it as {@code c}. */
  Queue declare(Script go) {
    go.use(held);
    go.let("c", "chan " + type(), "make(chan $1, $2)", type(), go.operand(capacity));
    if (passed > 0) {
      go.then("for i := 0; i < $1; i++ {\nc <- $2\n<-c\n}", passed, type().literal(go.tag()));
    }
    send(go, held);
    return this;
  }

  /** Sends a row whose tags count up, for which there is room. */
  static void send(Script go, Row row) {
    if (row.size() > 0) {
      go.then(
          "for i := 0; i < $1; i++ {\n$2\n}",
          row.size(),
          Go.text(
              go.oneOf("c <- $1", "c <- $1", "select {\ncase c <- $1:\ndefault:\n}"),
              row.type().computed("i+" + row.tag(0))));
    }
  }

  /** Receives and prints so many elements, which are there. */
  void print(Script go, int count) {
    String receive =
        go.oneOf(
            "v := <-c\n$1",
            "v, _ := <-c\n$1",
            "var v $2\nv = <-c\n$1",
            "select {\ncase v := <-c:\n$1\n}",
            "select {\ncase v := <-c:\n$1\ndefault:\n}");
    go.then(
        "for i := 0; i < $1; i++ {\n$2\n}", count, Go.text(receive, type().printing("v"), type()));
  }
}
