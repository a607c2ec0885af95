package fourinarow.play.protocol;

import java.util.List;

/** Who can open a link, as far as its address tells. */
public enum Reach {
    THIS_DEVICE,
    LOCAL_NETWORK,
    ANYONE;

    private static final List<String> LOCAL_SUFFIXES = List.of(".local", ".lan", ".home.arpa", ".internal", ".test");

    public static Reach of(String url) {
        String host = host(url);
        if (host.startsWith("[")) {
            boolean local = host.startsWith("[fc") || host.startsWith("[fd") || host.startsWith("[fe80");
            return host.equals("[::1]") || host.equals("[::]") ? THIS_DEVICE : local ? LOCAL_NETWORK : ANYONE;
        }
        if (host.contains(".") && "0123456789".contains(host.substring(host.length() - 1))) {
            return host.startsWith("127.") || host.equals("0.0.0.0")
                    ? THIS_DEVICE
                    : isPrivate(host) ? LOCAL_NETWORK : ANYONE;
        }
        if (host.equals("localhost") || host.endsWith(".localhost")) {
            return THIS_DEVICE;
        }
        return !host.contains(".") || LOCAL_SUFFIXES.stream().anyMatch(host::endsWith) ? LOCAL_NETWORK : ANYONE;
    }

    private static boolean isPrivate(String ip) {
        for (int block = 16; block < 32; block++) {
            if (ip.startsWith("172." + block + ".")) {
                return true;
            }
        }
        return ip.startsWith("10.") || ip.startsWith("192.168.") || ip.startsWith("169.254.");
    }

    private static String host(String url) {
        String rest = url.substring(url.contains("//") ? url.indexOf("//") + 2 : 0) + "/";
        String authority = rest.substring(0, rest.indexOf('/'));
        int colon = authority.lastIndexOf(':');
        return colon > authority.lastIndexOf(']') ? authority.substring(0, colon) : authority;
    }
}
