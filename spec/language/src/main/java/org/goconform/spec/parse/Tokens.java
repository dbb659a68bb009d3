package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.SourceLimits;

/** The parser's place in the source, with one token of look-ahead. */
final class Tokens {
  private static final int LONGEST_QUOTED = 30;

  private final String file;
  private final Lexer lexer;
  private Token current;
  private int depth;

  Tokens(String file, String source) {
    this.file = file;
    lexer = new Lexer(file, source);
    current = lexer.next();
  }

  Token peek() {
    return current;
  }

  Token take() {
    Token token = current;
    current = lexer.next();
    return token;
  }

  boolean at(String symbol) {
    return current.symbol().equals(symbol);
  }

  boolean at(Kind kind) {
    return current.kind() == kind;
  }

  boolean accept(String symbol) {
    boolean found = at(symbol);
    if (found) {
      take();
    }
    return found;
  }

  Token expect(String symbol) {
    if (!at(symbol)) {
      throw unexpected(symbol);
    }
    return take();
  }

  /** Takes the separator after an item, which may be left out before {@code closer}. */
  void separator(String separator, String closer) {
    if (!at(closer) && !accept(separator)) {
      throw unexpected((separator.equals(";") ? "end of line" : "a comma") + " or " + closer);
    }
  }

  /** Takes a name or a literal. */
  Node leaf() {
    Token token = take();
    return token.node(token.kind(), token.text(), List.of());
  }

  Node name() {
    if (!at(Kind.NAME)) {
      throw unexpected("a name");
    }
    return leaf();
  }

  Node names() {
    List<Node> names = new ArrayList<>();
    do {
      names.add(name());
    } while (accept(","));
    return at(names.get(0), Kind.LIST, "", names);
  }

  /** A node that starts where {@code first} does. */
  static Node at(Node first, Kind kind, String text, List<Node> children) {
    return new Node(kind, text, children, first.line(), first.column());
  }

  /** Counts a level of recursion, so that no source can overflow the stack. */
  void descend() {
    if (++depth > SourceLimits.DEPTH) {
      throw error(SourceLimits.TOO_DEEP);
    }
  }

  /** Ends the level that made {@code node}. */
  Node ascend(Node node) {
    depth--;
    return node;
  }

  SourceError unexpected(String wanted) {
    if (at("<-") || at("chan")) {
      return outside(at("chan") ? "a channel type" : "a channel operation");
    }
    if (at(Kind.COLLECT)) {
      return error("a //goconform: directive must stand between the statements of a function");
    }
    if (at(Kind.PRAGMA)) {
      return error("a //go: directive must stand before a function declaration");
    }
    String text = current.text();
    String found =
        text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + "..." : text;
    return error("syntax error: unexpected " + found + ", expected " + wanted);
  }

  SourceError outside(String construct) {
    return error(SourceError.outside(construct));
  }

  SourceError error(String cause) {
    return new SourceError(file, current.line(), current.column(), cause);
  }

  SourceError error(Node at, String cause) {
    return new SourceError(file, at.line(), at.column(), cause);
  }
}
