/**
 * All that uses Android's API past level 23. Callers check the version first.
 *
 * <p>Without the SDK, these classes are compiled against the declarations in {@code newer-api}, and
 * the rest of the app against Debian's real API 23.
 */
package org.pentacade.newer;
