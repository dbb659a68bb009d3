/**
 * The general generator: programs of many functions, each called on many inputs. It knows types and
 * scopes but no values, so a program may panic anywhere. Every call from {@code main} recovers, and
 * a run on the reference turns down the programs that do not end or hardly get anywhere.
 */
package org.goconform.properties.general;
