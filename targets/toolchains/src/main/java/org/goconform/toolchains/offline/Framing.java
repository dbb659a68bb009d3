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
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.print.Printer;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.IncDec;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.WordSize;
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

  static Member member(Program program, Board board) {
    String label = label(program);
    String counter = COUNTER + label;
    TypeInfo types = program.types(board.word());
    Member framed =
        Member.of(
            label, program.syntax().rewrite(node -> frame(node, counter, types)), types, false);
    String report = "println(\"@lines\", " + counter + ", \"@\")";
    String body =
        board.recovers()
            ? "defer func() { " + report + " }()\n\t" + framed.entry() + "()"
            : framed.entry() + "()\n\t" + report;
    String entry = ENTRY + label;
    String more = "\nvar %s int\n\nfunc %s() {\n\t%s\n}\n".formatted(counter, entry, body);
    return new Member(
        label,
        framed.declarations() + more,
        entry,
        framed.initialises(),
        framed.imports(),
        framed.claims(),
        false);
  }

  /** The programs in an exported file as they were before they were framed, by label. */
  static Map<String, Program> programs(Program file, WordSize word) {
    Map<String, Program> programs = new HashMap<>();
    List<TopLevel> declarations = new ArrayList<>();
    for (TopLevel declaration : file.syntax().declarations()) {
      String name =
          declaration.match(
              function -> function.name().text(),
              other -> other instanceof Var it ? it.names().get(0).text() : "");
      if (name.startsWith(ENTRY)) {
        SourceFile own =
            new SourceFile(Site.NONE, "main", imports(file, declarations, word), declarations)
                .rewrite(Framing::withOwnNames);
        programs.put(name.substring(ENTRY.length()), unframed(Program.of(file.name(), own), word));
        declarations.clear();
      } else if (name.startsWith(Member.INIT) || !name.startsWith("goconform")) {
        declarations.add(declaration);
      }
    }
    return programs;
  }

  /** Those of a file's imports that some of its declarations use, in the order of their paths. */
  private static List<Import> imports(Program file, List<TopLevel> declarations, WordSize word) {
    if (file.syntax().imports().isEmpty()) {
      return List.of();
    }
    TypeInfo types = file.types(word);
    return declarations.stream()
        .flatMap(declaration -> declaration.find(Name.class).stream())
        .map(types::symbol)
        .flatMap(
            symbol ->
                symbol instanceof Symbol.PackageName it ? Stream.of(it.path()) : Stream.empty())
        .distinct()
        .sorted()
        .map(path -> new Import(Site.NONE, null, path))
        .toList();
  }

  /** Takes back the renaming and the counting, which only the spelling of an export shows. */
  private static Node withOwnNames(Node node) {
    if (node instanceof Name name) {
      return Build.name(
          name.text().startsWith(Member.INIT) ? "init" : Member.withOwnNames(name.text()));
    }
    return node instanceof Block block
        ? Build.block(block.statements().stream().filter(each -> !counts(each)).toList())
        : node;
  }

  private static boolean counts(Statement statement) {
    return statement instanceof IncDec step
        && step.target() instanceof Name name
        && name.text().startsWith(COUNTER);
  }

  private static Program unframed(Program framed, WordSize word) {
    TypeInfo types = framed.types(word);
    return Program.of(framed.name(), framed.syntax().rewrite(node -> unframe(node, types)));
  }

  private static Node unframe(Node node, TypeInfo types) {
    return node instanceof Call call
            && isPrintln(call, types)
            && call.arguments().size() > 1
            && call.arguments().get(0).equals(mark(OPEN))
        ? call.withArguments(call.arguments().subList(1, call.arguments().size() - 1))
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

  private static Node frame(Node node, String counter, TypeInfo types) {
    if (node instanceof Call call && isPrintln(call, types)) {
      List<Expression> arguments = new ArrayList<>(call.arguments());
      arguments.add(0, mark(OPEN));
      arguments.add(mark(CLOSE));
      return call.withArguments(arguments);
    }
    if (!(node instanceof Block block)) {
      return node;
    }
    List<Statement> statements = new ArrayList<>();
    for (Statement statement : block.statements()) {
      statements.add(statement);
      if (statement instanceof Evaluation it
          && it.expression().bare() instanceof Call call
          && isPrintln(call, types)) {
        statements.add(new IncDec(Site.NONE, Build.name(counter), true));
      }
    }
    return new Block(block.site(), statements);
  }

  private static Literal mark(String text) {
    return Build.literal(Literal.Kind.STRING, '"' + text + '"');
  }

  private static boolean isPrintln(Call call, TypeInfo types) {
    return types.predeclared(call.function()) == Predeclared.PRINTLN;
  }
}
