package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.SourceLimits;

/** The parser's place in the source, with one token of look-ahead. */
final class Tokens {
  private static final int LONGEST_QUOTED = 30;
  private final String file;
  private final Lexer lexer;
  private Token current;
  private int sites;
  private int depth;
  private int deepest;
  private int links;

  Tokens(String file, String source) {
    this.file = file;
    lexer = new Lexer(file, source);
    current = lexer.next();
  }

  Token peek() {
    return current;
  }

  /** The text of the token ahead. */
  String text() {
    return lexer.text;
  }

  /** Takes a token, and gives its text. */
  String take() {
    String text = lexer.text;
    current = lexer.next();
    return text;
  }

  /** For a node that starts at the token ahead. */
  Site site() {
    return new Site(++sites, lexer.tokenLine, lexer.tokenColumn);
  }

  /** For another node that starts at the same place. */
  Site site(Site start) {
    return new Site(++sites, start.line(), start.column());
  }

  /** Takes the token that a node starts with. */
  Site start() {
    Site site = site();
    take();
    return site;
  }

  Site start(Token token) {
    Site site = site();
    expect(token);
    return site;
  }

  boolean at(Token token) {
    return current == token;
  }

  boolean accept(Token token) {
    boolean found = current == token;
    if (found) {
      take();
    }
    return found;
  }

  void expect(Token token) {
    if (!accept(token)) {
      throw unexpected(token.toString());
    }
  }

  /** Takes the separator after an item, which may be left out before {@code closer}. */
  void separator(Token separator, Token closer) {
    if (!at(closer) && !accept(separator)) {
      throw unexpected(
          (separator == Token.SEMICOLON ? "end of line" : "a comma") + " or " + closer);
    }
  }

  Name name() {
    if (!at(Token.NAME)) {
      throw unexpected("a name");
    }
    return new Name(site(), take());
  }

  List<Name> names() {
    List<Name> names = new ArrayList<>(1);
    do {
      names.add(name());
    } while (accept(Token.COMMA));
    return List.copyOf(names);
  }

  /** Counts a level of recursion, so that no source can overflow the stack. */
  void descend() {
    deepest = Math.max(deepest, ++depth);
    if (depth > SourceLimits.DEPTH) {
      throw error(SourceLimits.TOO_DEEP);
    }
  }

  void ascend() {
    depth--;
  }

  /** For a node of a chain such as {@code a + b + c}, which deepens the tree without recursion. */
  Site link(Expression first) {
    links++;
    return site(first.site());
  }

  /** Whether only a walk of the tree can tell that it is within the limit of depth. */
  boolean mayBeTooDeep() {
    // A level of recursion makes at most three levels of the tree.
    return 3 * deepest + links > SourceLimits.DEPTH;
  }

  SourceError unexpected(String wanted) {
    return switch (current) {
      case DIRECTIVE ->
          error("a //goconform: directive must stand between the statements of a function");
      case PRAGMA -> error("a //go: directive must stand before a function declaration");
      default -> {
        String text = text();
        String found =
            text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + "..." : text;
        yield error("syntax error: unexpected " + found + ", expected " + wanted);
      }
    };
  }

  boolean sharesLoopVariables() {
    return lexer.sharesLoopVariables;
  }

  SourceError error(String cause) {
    return error(site(), cause);
  }

  SourceError error(Site at, String cause) {
    return new SourceError(file, at.line(), at.column(), cause);
  }
}
