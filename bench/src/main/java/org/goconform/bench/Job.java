package org.goconform.bench;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A Go program that can be written at any size.
 *
 * @param sizes each ten times the one before
 */
record Job(String name, List<Integer> sizes, IntFunction<String> source) {
  private static final List<Integer> STATEMENTS = List.of(150, 1500, 15_000, 150_000);
  private static final List<Integer> ENTRIES = List.of(100, 1000, 10_000, 100_000);

  static final List<Job> ALL =
      List.of(
          new Job(
              "statements",
              STATEMENTS,
              n ->
                  main(
                      "var s []int\nm := map[int]int{}\n"
                          + repeat(
                              n / 3,
                              "s = append(s, #)\nm[#] = len(s)\nprintln(len(m), cap(s))\n"))),
          new Job(
              "statements in functions",
              STATEMENTS,
              n ->
                  main("s := []int{1}\n" + repeat(n / 2, "println(f#(s))\n"))
                      + repeat(n / 2, "func f#(s []int) int { return s[0] + # }\n")),
          onMap("entries, summed", "for k, v := range m { n += k * v }"),
          onMap("entries, printed", "for k, v := range m { println(n, k, v); n++ }"),
          onMap("entries, printed without keys", "for _, v := range m { println(v) }"),
          onMap(
              "entries, popped",
              "for len(m) > 0 { for k := range m { println(k); delete(m, k); break } }"));

  private static Job onMap(String name, String work) {
    return new Job(
        name,
        ENTRIES,
        n ->
            main(
                "n, m := 0, map[int]int{}\nfor i := 0; i < %d; i++ { m[i] = i }\n%s\nprintln(n)\n"
                    .formatted(n, work)));
  }

  private static String main(String body) {
    return "package main\nfunc main() {\n" + body + "}\n";
  }

  /** Copies of a text, each with its number for the sign #. */
  private static String repeat(int count, String text) {
    return IntStream.range(0, count)
        .mapToObj(i -> text.replace("#", Integer.toString(i)))
        .collect(Collectors.joining());
  }
}
