package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.SourceLimits;
import org.jspecify.annotations.Nullable;

/** Cuts source into tokens, and inserts the semicolons that line ends stand for. */
final class Lexer {
  private static final String DIRECTIVE = "goconform:";
  private static final Set<String> KEYWORDS =
      Set.of(
          ("break case chan const continue default defer else fallthrough for func go goto if"
                  + " import interface map package range return select struct switch type var")
              .split(" "));

  /** Longest first, so that the first match is the right one. */
  private static final String OPERATORS =
      "<<= >>= &^= ... && || <- ++ -- == != <= >= := += -= *= /= %= &= |= ^= << >> &^"
          + " + - * / % & | ^ < > = ! ~ ( ) [ ] { } , ; . :";

  private static final List<List<String>> BY_FIRST_CHARACTER = indexOperators();

  private static final int RECENT_WORDS = 64;

  private final String[] recentWords = new String[RECENT_WORDS];
  private final String file;
  private final String source;
  private int position;
  private int line = 1;
  private int lineStart;
  private boolean endsStatement;
  private boolean inHeader = true;

  Lexer(String file, String source) {
    this.file = file;
    this.source = source;
  }

  Token next() {
    while (position < source.length()) {
      char c = source.charAt(position);
      if (c == ' ' || c == '\t' || c == '\r') {
        position++;
      } else if (c == '\n') {
        if (endsStatement) {
          return lineEnd();
        }
        skipTo(position + 1);
      } else if (c == '/' && (peek(1) == '/' || peek(1) == '*')) {
        Token token = peek(1) == '/' ? lineComment() : generalComment();
        if (token != null) {
          return token;
        }
      } else {
        inHeader = false;
        return token(c);
      }
    }
    return endsStatement ? lineEnd() : new Token(Kind.NONE, Token.END, Token.END, line, column());
  }

  private Token token(char c) {
    if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
      return number();
    }
    if (isLetter(source.codePointAt(position))) {
      return word();
    }
    if (c == '"' || c == '\'') {
      return quoted(c);
    }
    if (c == '`') {
      return rawString();
    }
    for (String operator : BY_FIRST_CHARACTER.get(Math.min(c, 127))) {
      if (source.startsWith(operator, position)) {
        endsStatement =
            c == ')' || c == ']' || c == '}' || operator.equals("++") || operator.equals("--");
        Token token = new Token(Kind.NONE, operator, operator, line, column());
        position += operator.length();
        return token;
      }
    }
    throw error(String.format("invalid character U+%04X", source.codePointAt(position)));
  }

  private Token word() {
    int end = wordEnd(position);
    if (end - position > SourceLimits.NAME) {
      throw error("the name is longer than " + SourceLimits.NAME + " characters");
    }
    String text = spelling(end);
    boolean keyword = text.length() > 1 && KEYWORDS.contains(text);
    if (!keyword) {
      return take(Kind.NAME, text, end);
    }
    endsStatement =
        switch (text) {
          case "break", "continue", "fallthrough", "return" -> true;
          default -> false;
        };
    Token token = new Token(Kind.NONE, text, text, line, column());
    position = end;
    return token;
  }

  /** The text up to {@code end}. Names recur, and sharing them makes a tree a third smaller. */
  private String spelling(int end) {
    int length = end - position;
    int slot = (source.charAt(position) * 7 + source.charAt(end - 1) + length) % RECENT_WORDS;
    String recent = recentWords[slot];
    if (recent == null || recent.length() != length || !source.startsWith(recent, position)) {
      recent = source.substring(position, end);
      recentWords[slot] = recent;
    }
    return recent;
  }

  private int wordEnd(int start) {
    int end = start;
    while (end < source.length()) {
      int c = source.codePointAt(end);
      if (!isLetter(c) && !Character.isDigit(c)) {
        break;
      }
      end += Character.charCount(c);
    }
    return end;
  }

  /** Finds the extent of a number. The checker reads its value, and so finds a misspelt one. */
  private Token number() {
    boolean hex = peek(0) == '0' && Character.toLowerCase(peek(1)) == 'x';
    char exponent = hex ? 'p' : 'e';
    boolean fraction = false;
    int length = 0;
    for (char c = peek(0); isDigit(c) || isLetter(c) || c == '.'; c = peek(++length)) {
      if (c == '.' && peek(length + 1) == '.') {
        break;
      }
      boolean scales = Character.toLowerCase(c) == exponent;
      fraction |= scales || c == '.';
      if (scales && (peek(length + 1) == '+' || peek(length + 1) == '-')) {
        length++;
      }
    }
    Kind kind = peek(length - 1) == 'i' ? Kind.IMAGINARY : fraction ? Kind.FLOAT : Kind.INT;
    return take(kind, source.substring(position, position + length), position + length);
  }

  private Token quoted(char quote) {
    int length = 1;
    for (; peek(length) != quote; length++) {
      if (peek(length) == '\\') {
        length++;
      }
      if (peek(length) == '\n' || position + length >= source.length()) {
        throw error((quote == '"' ? "string" : "rune") + " literal not terminated");
      }
    }
    int end = position + length + 1;
    return take(quote == '"' ? Kind.STRING : Kind.RUNE, source.substring(position, end), end);
  }

  private Token rawString() {
    int end = source.indexOf('`', position + 1) + 1;
    if (end == 0) {
      throw error("raw string literal not terminated");
    }
    return take(Kind.STRING, source.substring(position, end).replace("\r", ""), end);
  }

  private @Nullable Token lineComment() {
    if (endsStatement) {
      return lineEnd();
    }
    int end = source.indexOf('\n', position);
    end = end < 0 ? source.length() : end;
    if (!inHeader && source.startsWith("//go:no", position)) {
      return take(Kind.PRAGMA, source.substring(position, end).strip(), end);
    }
    int start = position + 2;
    while (start < end && source.charAt(start) == ' ') {
      start++;
    }
    if (!inHeader && source.regionMatches(true, start, DIRECTIVE, 0, DIRECTIVE.length())) {
      int verb = start + DIRECTIVE.length();
      int verbEnd = wordEnd(verb);
      // "// goconform: some prose" is an ordinary comment.
      if (verbEnd > verb || start == position + 2) {
        String text = source.substring(verb, verbEnd).toLowerCase(Locale.ROOT);
        return take(Kind.COLLECT, text, verbEnd);
      }
    }
    skipTo(end);
    return null;
  }

  private @Nullable Token generalComment() {
    int end = source.indexOf("*/", position + 2);
    if (end < 0) {
      throw error("comment not terminated");
    }
    int first = line;
    skipTo(end + 2);
    return endsStatement && line > first ? lineEnd() : null;
  }

  private Token take(Kind kind, String text, int end) {
    Token token = new Token(kind, "", text, line, column());
    endsStatement = true;
    skipTo(end);
    return token;
  }

  private Token lineEnd() {
    endsStatement = false;
    return new Token(Kind.NONE, ";", "end of line", line, column());
  }

  private void skipTo(int end) {
    for (; position < end; position++) {
      char c = source.charAt(position);
      if (c == '\n') {
        line++;
        lineStart = position + 1;
      } else if (c == 0 || c == 0xFEFF) {
        throw error(c == 0 ? "invalid NUL character" : "byte order mark in the middle of the file");
      }
    }
  }

  private char peek(int ahead) {
    return position + ahead < source.length() ? source.charAt(position + ahead) : 0;
  }

  private int column() {
    return position - lineStart + 1;
  }

  private SourceError error(String cause) {
    return new SourceError(file, line, column(), cause);
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isLetter(int c) {
    return c == '_' || Character.isLetter(c);
  }

  private static List<List<String>> indexOperators() {
    List<List<String>> index = new ArrayList<>();
    for (int c = 0; c < 128; c++) {
      index.add(new ArrayList<>());
    }
    for (String operator : OPERATORS.split(" ", -1)) {
      index.get(operator.charAt(0)).add(operator.intern());
    }
    return index;
  }
}
