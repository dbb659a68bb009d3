/** What one implementation documents beyond the language, as data. */
package org.goconform.spec.profile;
