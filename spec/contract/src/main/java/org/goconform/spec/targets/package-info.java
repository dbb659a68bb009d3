/** What it takes to be an implementation under test. */
package org.goconform.spec.targets;
