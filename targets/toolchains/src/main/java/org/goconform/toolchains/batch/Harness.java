package org.goconform.toolchains.batch;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.syntax.Site;

/**
 * One Go file that runs its members in turn and prints a {@link Marker} around each. Unless a
 * member has goroutines it imports nothing of its own, and it keeps to the plainest Go, so that a
 * young implementation gets it right.
 */
public final class Harness {
  /**
   * Without imports a program has no arguments. So the number of members to skip follows this text
   * in a string, where the host can change it in the binary and go on after a death.
   */
  private static final String SKIP = "goconform-skip:";

  private static final String PLAIN =
      """

      func goconformRun(label string, program func()) {
      \tprintln("@goconform begin", label, "@")
      \tprogram()
      \tprintln("@goconform returned", label, "@")
      }
      """;

  private static final String RECOVERING =
      """

      var goconformRunning string

      func goconformRun(label string, program func()) {
      \tdefer goconformRecover()
      \tgoconformRunning = label
      \tprintln("@goconform begin", label, "@")
      \tprogram()
      \tgoconformRunning = ""
      \tprintln("@goconform returned", label, "@")
      }

      func goconformRecover() {
      \tvalue := recover()
      \tif goconformRunning == "" {
      \t\treturn
      \t}
      \tprintln("@goconform panicked", goconformRunning, "@")
      \tif err, ok := value.(error); ok {
      \t\tprintln(err.Error())
      \t} else if text, ok := value.(string); ok {
      \t\tprintln(text)
      \t}
      }
      """;

  private static final String INITIALISING =
      """

      func goconformMark(what, label string) int {
      \tprintln("@goconform", what, label, "@")
      \treturn 0
      }
      """;

  private static final Import RUNTIME =
      new Import(Site.NONE, new Name(Site.NONE, "goconformRuntime"), "runtime");

  /** A goroutine that outlives its program ends the process, as it would without the harness. */
  private static final String WATCHING =
      """

      func goconformLingers(label string, program func()) bool {
      \tbefore := goconformRuntime.NumGoroutine()
      \tgoconformRun(label, program)
      \tfor i := 0; i < 200 && goconformRuntime.NumGoroutine() > before; i++ {
      \t\tgoconformRuntime.Gosched()
      \t}
      \treturn goconformRuntime.NumGoroutine() > before
      }
      """;

  private static final String MAIN =
      """

      var goconformSkip = "%s"

      func main() {
      \tskip := 0
      \tfor i := %d; i < len(goconformSkip); i++ {
      \t\tskip = skip*10 + int(goconformSkip[i]) - 48
      \t}
      """
          .formatted(skipping(0), SKIP.length());

  private final StringBuilder source = new StringBuilder();
  private final NavigableMap<Integer, Member> byFirstLine = new TreeMap<>();
  private final List<Import> imports = new ArrayList<>();
  private final Markers markers;
  private final int lastMemberLine;
  private int lines;

  /** A file for an implementation that can recover from a panic, or for one that cannot. */
  public Harness(List<Member> members, boolean recovers, Markers markers) {
    this.markers = markers;
    add("package main\n");
    boolean watches =
        members.stream().limit(Math.max(0, members.size() - 1)).anyMatch(Member::spawns);
    members.forEach(member -> imports.addAll(member.imports()));
    if (watches) {
      imports.add(RUNTIME);
    }
    imports.stream().map(Member::clause).distinct().forEach(this::add);
    for (Member member : members) {
      byFirstLine.put(lines + 1, member);
      // Variables that do not depend on each other are initialised in the order of the source.
      addMark(member, "initialise");
      add(member.declarations());
      addMark(member, "initialised");
    }
    lastMemberLine = lines;
    String runner = recovers ? RECOVERING : PLAIN;
    // Another goroutine can write between the parts of one println.
    add(
        members.stream().anyMatch(Member::spawns)
            ? runner.replaceAll("(returned|panicked)\", (\\w+), \"@", "$1 \" + $2 + \" @")
            : runner);
    add(watches ? WATCHING : "");
    add(members.stream().anyMatch(Member::initialises) ? INITIALISING : "");
    add(MAIN);
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      add("\tif skip <= " + i + " {\n");
      String arguments = "(\"" + markers.printed(member.label()) + "\", " + member.entry() + ")";
      add(
          watches && member.spawns()
              ? "\t\tif goconformLingers" + arguments + " {\n\t\t\treturn\n\t\t}\n\t}\n"
              : "\t\tgoconformRun" + arguments + "\n\t}\n");
    }
    add("}\n");
  }

  public String source() {
    return source.toString();
  }

  GoFile file() {
    return GoFile.of(source(), imports);
  }

  Markers markers() {
    return markers;
  }

  Optional<Member> memberAt(int line) {
    return Optional.ofNullable(line > lastMemberLine ? null : byFirstLine.floorEntry(line))
        .map(Map.Entry::getValue);
  }

  /** A binary built from a harness, made to skip {@code count} members, if that can be done. */
  static Optional<byte[]> patch(byte[] binary, int skipped, int count) {
    String bytes = new String(binary, StandardCharsets.ISO_8859_1);
    String patched = bytes.replace(skipping(skipped), skipping(count));
    return patched.equals(bytes)
        ? Optional.empty()
        : Optional.of(patched.getBytes(StandardCharsets.ISO_8859_1));
  }

  private static String skipping(int count) {
    return SKIP + String.format(Locale.ROOT, "%06d", count);
  }

  private void addMark(Member member, String what) {
    if (member.initialises()) {
      add(
          "\nvar goconform_%1$s_%2$s = goconformMark(\"%1$s\", \"%3$s\")\n"
              .formatted(what, member.label(), markers.printed(member.label())));
    }
  }

  private void add(String text) {
    source.append(text);
    lines += (int) text.chars().filter(c -> c == '\n').count();
  }
}
