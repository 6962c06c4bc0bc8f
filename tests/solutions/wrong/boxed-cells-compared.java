// Wrong: cell numbers are boxed and compared with ==, which holds only up to 127.
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

class Main {
    static boolean bites(List<Integer> body, Integer head) {
        for (Integer part : body) {
            if (part == head) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        Set<Integer> apples = new HashSet<>();
        for (int i = sc.nextInt(); i > 0; i--) {
            apples.add((sc.nextInt() - 1) * n + sc.nextInt() - 1);
        }
        int[] rotate = new int[10001];
        for (int i = sc.nextInt(); i > 0; i--) {
            rotate[sc.nextInt()] = sc.next().equals("L") ? 3 : 1;
        }

        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        List<Integer> body = new ArrayList<>(List.of(0));
        int r = 0, c = 1, d = 0, answer = 1;
        while (r >= 0 && c >= 0 && r < n && c < n && !bites(body, r * n + c)) {
            body.add(r * n + c);
            if (!apples.remove(r * n + c)) body.remove(0);
            d = (d + rotate[answer++]) % 4;
            r += dr[d];
            c += dc[d];
        }
        System.out.println(answer);
    }
}
