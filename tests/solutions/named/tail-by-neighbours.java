// Wrong: keeps no queue and takes the first body cell next to the old tail as the new tail.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        int[] dr = {0, 1, 0, -1};
        int[] dc = {1, 0, -1, 0};
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        boolean[][] apple = new boolean[n + 2][n + 2];
        boolean[][] snake = new boolean[n + 2][n + 2];
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) apple[sc.nextInt()][sc.nextInt()] = true;
        char[] command = new char[10001];
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) command[sc.nextInt()] = sc.next().charAt(0);

        int headR = 1, headC = 1, tailR = 1, tailC = 1, d = 0, sec = 0;
        snake[1][1] = true;
        while (true) {
            sec++;
            headR += dr[d];
            headC += dc[d];
            if (headR < 1 || headC < 1 || headR > n || headC > n || snake[headR][headC]) break;
            snake[headR][headC] = true;
            if (apple[headR][headC]) {
                apple[headR][headC] = false;
            } else {
                snake[tailR][tailC] = false;
                for (int i = 0; i < 4; i++) {
                    if (snake[tailR + dr[i]][tailC + dc[i]]) {
                        tailR += dr[i];
                        tailC += dc[i];
                        break;
                    }
                }
            }
            if (command[sec] == 'D') d = (d + 1) % 4;
            else if (command[sec] == 'L') d = (d + 3) % 4;
        }
        System.out.println(sec);
    }
}
