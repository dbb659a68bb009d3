/** What a runtime did for a program: its calls, and which of its instructions ran. */
package org.goconform.guest.inspect;
