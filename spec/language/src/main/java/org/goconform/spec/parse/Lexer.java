package org.goconform.spec.parse;

import java.util.Arrays;
import java.util.Locale;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.SourceLimits;
import org.jspecify.annotations.Nullable;

/** Cuts source into tokens, and inserts the semicolons that line ends stand for. */
final class Lexer {
  private static final String DIRECTIVE = "goconform:";

  /** The keywords and operators by their first character, the longest first. */
  private static final Token[][] SPELT = indexSpellings();

  private static final int ASCII = 128;
  private static final int RECENT_WORDS = 64;

  private final String[] recentWords = new String[RECENT_WORDS];
  private final String file;
  private final String source;
  private int position;
  private int line = 1;
  private int lineStart;
  private boolean endsStatement;
  private boolean inHeader = true;

  /** The text of the token last cut, or what stands for it in a message. */
  String text = "";

  int tokenLine;
  int tokenColumn;

  /** Whether a build constraint asks for the loops of a release before 1.22. */
  boolean sharesLoopVariables;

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
    return endsStatement ? lineEnd() : take(Token.END, Token.END.toString(), position);
  }

  private Token token(char c) {
    if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
      return number();
    }
    if (isLetter(c < ASCII ? c : source.codePointAt(position))) {
      return word();
    }
    if (c == '"' || c == '\'') {
      return quoted(c);
    }
    if (c == '`') {
      return rawString();
    }
    for (Token operator : SPELT[Math.min(c, ASCII - 1)]) {
      if (isAt(operator.spelling)) {
        return take(operator, operator.spelling, position + operator.spelling.length());
      }
    }
    throw error(String.format("invalid character U+%04X", source.codePointAt(position)));
  }

  private Token word() {
    int end = wordEnd(position);
    if (end - position > SourceLimits.NAME) {
      throw error("the name is longer than " + SourceLimits.NAME + " characters");
    }
    for (Token keyword : SPELT[Math.min(source.charAt(position), ASCII - 1)]) {
      if (keyword.spelling.length() == end - position && isAt(keyword.spelling)) {
        return take(keyword, keyword.spelling, end);
      }
    }
    return take(Token.NAME, spelling(end), end);
  }

  /** Whether the source goes on with this text, whose first character is known to match. */
  private boolean isAt(String spelling) {
    for (int i = 1; i < spelling.length(); i++) {
      if (peek(i) != spelling.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** The text up to {@code end}. Names recur, and sharing them makes a tree a third smaller. */
  private String spelling(int end) {
    int length = end - position;
    int slot = (source.charAt(position) * 7 + source.charAt(end - 1) + length) & (RECENT_WORDS - 1);
    String recent = recentWords[slot];
    if (recent == null
        || recent.length() != length
        || recent.charAt(0) != peek(0)
        || !isAt(recent)) {
      recent = source.substring(position, end);
      recentWords[slot] = recent;
    }
    return recent;
  }

  private int wordEnd(int start) {
    int end = start;
    while (end < source.length()) {
      char unit = source.charAt(end);
      int c = unit < ASCII ? unit : source.codePointAt(end);
      if (!isLetter(c) && !(c < ASCII ? isDigit(unit) : Character.isDigit(c))) {
        break;
      }
      end += Character.charCount(c);
    }
    return end;
  }

  /** Finds the extent of a number. The checker reads its value, and so finds a misspelt one. */
  private Token number() {
    boolean hex = peek(0) == '0' && (peek(1) == 'x' || peek(1) == 'X');
    char exponent = hex ? 'p' : 'e';
    boolean fraction = false;
    int length = 0;
    for (char c = peek(0); isDigit(c) || isLetter(c) || c == '.'; c = peek(++length)) {
      if (c == '.' && peek(length + 1) == '.') {
        break;
      }
      boolean scales = !isDigit(c) && Character.toLowerCase(c) == exponent;
      fraction |= scales || c == '.';
      if (scales && (peek(length + 1) == '+' || peek(length + 1) == '-')) {
        length++;
      }
    }
    Token kind = peek(length - 1) == 'i' ? Token.IMAGINARY : fraction ? Token.FLOAT : Token.INT;
    return take(kind, spelling(position + length), position + length);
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
    return takeText(quote == '"' ? Token.STRING : Token.RUNE, source.substring(position, end), end);
  }

  private Token rawString() {
    int end = source.indexOf('`', position + 1) + 1;
    if (end == 0) {
      throw error("raw string literal not terminated");
    }
    return takeText(Token.STRING, source.substring(position, end).replace("\r", ""), end);
  }

  private @Nullable Token lineComment() {
    if (endsStatement) {
      return lineEnd();
    }
    int end = source.indexOf('\n', position);
    end = end < 0 ? source.length() : end;
    if (source.startsWith("//go:", position)) {
      String comment = source.substring(position, end).strip();
      if (Pragmas.changesMeaning(comment, inHeader)) {
        throw error(SourceError.outside("the directive " + Pragmas.verb(comment)));
      }
      if (inHeader) {
        sharesLoopVariables |= Pragmas.sharesLoopVariables(comment);
      } else if (Pragmas.isForFunction(comment)) {
        return takeText(Token.PRAGMA, comment, end);
      }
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
        String verbText = source.substring(verb, verbEnd).toLowerCase(Locale.ROOT);
        return take(Token.DIRECTIVE, verbText, verbEnd);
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

  private Token take(Token token, String spelling, int end) {
    text = spelling;
    tokenLine = line;
    tokenColumn = column();
    endsStatement = token.endsStatement();
    position = end;
    return token;
  }

  /** Takes a token that may hold any character, a line end too. */
  private Token takeText(Token token, String spelling, int end) {
    take(token, spelling, position);
    skipTo(end);
    return token;
  }

  private Token lineEnd() {
    return take(Token.SEMICOLON, "end of line", position);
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
    return c < ASCII
        ? (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'
        : Character.isLetter(c);
  }

  private static Token[][] indexSpellings() {
    Token[][] index = new Token[ASCII][0];
    for (Token token : Token.values()) {
      if (!token.spelling.isEmpty()) {
        char first = token.spelling.charAt(0);
        Token[] row = Arrays.copyOf(index[first], index[first].length + 1);
        int place = row.length - 1;
        for (; place > 0 && row[place - 1].spelling.length() < token.spelling.length(); place--) {
          row[place] = row[place - 1];
        }
        row[place] = token;
        index[first] = row;
      }
    }
    return index;
  }
}
