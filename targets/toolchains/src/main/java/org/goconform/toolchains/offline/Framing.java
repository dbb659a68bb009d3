package org.goconform.toolchains.offline;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.Program;
import org.goconform.spec.print.Printer;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.toolchains.batch.Member;

/**
 * Makes a program's lines safe on a serial cable. Each stands between two marks, so that other text
 * can be told from it, and a count at the end shows whether any was lost.
 */
final class Framing {
  private static final String OPEN = "@<";
  private static final String CLOSE = ">@";
  private static final Pattern LINE =
      Pattern.compile(OPEN + " ((?:(?!" + OPEN + ").)*?) ?" + CLOSE);
  private static final Pattern COUNT = Pattern.compile("@lines (\\d{1,9}) @");
  private static final int LABEL_BYTES = 6;
  private static final String COUNTER = "goconformLines";
  private static final String ENTRY = "goconformCount";

  private Framing() {}

  /** A name for the program that comments and layout do not change. */
  static String label(Program program) {
    try {
      byte[] text = Printer.print(program.syntax()).getBytes(StandardCharsets.UTF_8);
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text), 0, LABEL_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  static Member member(Program program, boolean recovers) {
    String label = label(program);
    String counter = COUNTER + label;
    Member framed = Member.of(label, program.syntax().rewrite(node -> frame(node, counter)));
    String report = "println(\"@lines\", " + counter + ", \"@\")";
    String body =
        recovers
            ? "defer func() { " + report + " }()\n\t" + framed.entry() + "()"
            : framed.entry() + "()\n\t" + report;
    String entry = ENTRY + label;
    String more = "\nvar %s int\n\nfunc %s() {\n\t%s\n}\n".formatted(counter, entry, body);
    return new Member(label, framed.declarations() + more, entry, framed.initialises());
  }

  /** The programs in an exported file as they were before they were framed, by label. */
  static Map<String, Program> programs(Program file) {
    Map<String, Program> programs = new HashMap<>();
    List<Node> declarations = new ArrayList<>();
    for (Node declaration : file.syntax().children()) {
      String name =
          declaration.is(Kind.FUNC)
              ? declaration.child(0).text()
              : declaration.is(Kind.VAR) ? declaration.items(0).get(0).text() : "";
      if (name.startsWith(ENTRY)) {
        programs.put(
            name.substring(ENTRY.length()),
            Program.of(
                file.name(), file.syntax().withChildren(declarations).rewrite(Framing::unframe)));
        declarations.clear();
      } else if (name.startsWith(Member.INIT) || !name.startsWith("goconform")) {
        declarations.add(declaration);
      }
    }
    return programs;
  }

  private static Node unframe(Node node) {
    if (node.is(Kind.NAME)) {
      return node.withText(
          node.text().startsWith(Member.INIT) ? "init" : Member.withOwnNames(node.text()));
    }
    if (isPrintln(node)
        && node.children().size() > 2
        && node.child(1).text().equals('"' + OPEN + '"')) {
      List<Node> parts = new ArrayList<>(node.children().subList(0, node.children().size() - 1));
      parts.remove(1);
      return node.withChildren(parts);
    }
    return node.is(Kind.BLOCK)
        ? node.withChildren(
            node.children().stream()
                .filter(each -> !each.is(Kind.INC_DEC) || !each.child(0).text().startsWith(COUNTER))
                .toList())
        : node;
  }

  /**
   * The program's own output in its part of a log, unless a line is damaged or lost.
   *
   * @param counted whether the program came far enough to print its count
   */
  static Optional<String> output(String log, boolean counted) {
    List<String> lines = LINE.matcher(log).results().map(line -> line.group(1) + "\n").toList();
    String rest = LINE.matcher(log).replaceAll("");
    Matcher count = COUNT.matcher(rest);
    // A deferred println is not counted, so there may be more.
    boolean whole = count.find() ? lines.size() >= Integer.parseInt(count.group(1)) : !counted;
    boolean torn = rest.contains(OPEN + " ") || rest.contains(" " + CLOSE);
    return whole && !torn ? Optional.of(String.join("", lines)) : Optional.empty();
  }

  /** What follows the program's last line. */
  static String tail(String log) {
    return log.substring(log.lastIndexOf(CLOSE) + 1);
  }

  private static Node frame(Node node, String counter) {
    if (isPrintln(node)) {
      List<Node> parts = new ArrayList<>(node.children());
      parts.add(1, Node.of(Kind.STRING, '"' + OPEN + '"'));
      parts.add(Node.of(Kind.STRING, '"' + CLOSE + '"'));
      return node.withChildren(parts);
    }
    if (!node.is(Kind.BLOCK)) {
      return node;
    }
    List<Node> statements = new ArrayList<>();
    for (Node statement : node.children()) {
      statements.add(statement);
      if (statement.is(Kind.EXPRESSION) && isPrintln(statement.child(0))) {
        statements.add(Node.of(Kind.INC_DEC, "++", Node.of(Kind.NAME, counter)));
      }
    }
    return node.withChildren(statements);
  }

  private static boolean isPrintln(Node node) {
    return node.is(Kind.CALL) && node.child(0).equals(Node.of(Kind.NAME, "println"));
  }
}
