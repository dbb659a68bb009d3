package org.goconform.toolchains.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.print.Printer;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/**
 * A program as part of a larger file. Its top-level names get a suffix, and nothing else changes.
 *
 * @param label what the harness calls it in the output; letters and digits
 * @param declarations its text, without the package clause
 * @param entry the function that runs it
 * @param initialises whether it does anything before that function is called
 */
public record Member(String label, String declarations, String entry, boolean initialises) {
  private static final String SUFFIX = "_goconform";

  /** Starts the name that an {@code init} function gets. */
  public static final String INIT = "goconformInit";

  private static final Pattern SUFFIXES = Pattern.compile(SUFFIX + "[0-9a-f]+");

  /** Whether a file can be renamed, and cannot be mistaken for the harness or hide what it uses. */
  public static boolean canBeMadeOf(Node file) {
    return !topLevelNames(file).contains("Error")
        && !file.contains(node -> node.is(Kind.NAME) && node.text().contains("goconform"));
  }

  /** Renames {@code file}; {@code label} is hexadecimal and unique among its neighbours. */
  public static Member of(String label, Node file) {
    String suffix = SUFFIX + label;
    Set<String> names = topLevelNames(file);
    Node renamed =
        file.rewrite(
            node ->
                node.is(Kind.NAME) && names.contains(node.text())
                    ? node.withText(node.text() + suffix)
                    : node);
    List<Node> declarations = new ArrayList<>();
    StringBuilder inits = new StringBuilder();
    for (Node declaration : renamed.children()) {
      if (declaration.is(Kind.FUNC) && declaration.child(0).text().equals("init")) {
        String name = INIT + declarations.size() + suffix;
        declarations.add(declaration.withChild(0, Node.of(Kind.NAME, name)));
        inits.append('\t').append(name).append("()\n");
      } else {
        declarations.add(declaration);
      }
    }
    String printed = Printer.print(renamed.withChildren(declarations));
    String text = printed.substring(printed.indexOf('\n') + 1);
    String entry = "main" + suffix;
    if (!inits.isEmpty()) {
      text += "\nfunc goconformStart%s() {\n%s\t%s()\n}\n".formatted(suffix, inits, entry);
      entry = "goconformStart" + suffix;
    }
    return new Member(label, text, entry, specs(file).anyMatch(Member::computes));
  }

  /** A message of the implementation's, with the names as the program spells them. */
  public static String withOwnNames(String text) {
    return text.contains(SUFFIX) ? SUFFIXES.matcher(text).replaceAll("") : text;
  }

  private static boolean computes(Node spec) {
    return spec.is(Kind.VAR) && spec.items(2).stream().anyMatch(v -> !v.children().isEmpty());
  }

  private static Set<String> topLevelNames(Node file) {
    return specs(file)
        .flatMap(Member::declaredBy)
        .map(Node::text)
        .filter(name -> !name.equals("_") && !name.equals("init"))
        .collect(Collectors.toSet());
  }

  private static Stream<Node> declaredBy(Node spec) {
    return switch (spec.kind()) {
      case FUNC, TYPE -> Stream.of(spec.child(0));
      case VAR, CONST -> spec.items(0).stream();
      default -> Stream.empty();
    };
  }

  private static Stream<Node> specs(Node file) {
    return file.children().stream()
        .flatMap(node -> node.is(Kind.GROUP) ? node.children().stream() : Stream.of(node));
  }
}
