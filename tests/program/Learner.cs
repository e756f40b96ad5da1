// A learner's right program, by the lesson's method. The tests edit copies of it.
using System;

class Learner
{
    public static void Main()
    {
        int[,] map = { {4,2,2,2}, {2,2,0,2}, {2,0,2,4}, {2,2,4,2} };
        while (true)
        {
            for (int r = 0; r < 4; r++)
            {
                for (int c = 0; c < 4; c++) Console.Write(map[r, c] + "\t");
                Console.WriteLine();
            }
            Console.WriteLine("w/s/a/d?");
            switch (Console.ReadLine())
            {
                case "w": Up(map); break;
                case "s": Down(map); break;
                case "a": Left(map); break;
                case "d": Right(map); break;
                case null: return;
            }
        }
    }

    static int[] RemoveZero(int[] array)
    {
        int[] tiles = Array.FindAll(array, tile => tile != 0);
        Array.Resize(ref tiles, 4);
        return tiles;
    }

    static int[] Merge(int[] array)
    {
        array = RemoveZero(array);
        for (int i = 0; i < 3; i++)
            if (array[i] == array[i + 1]) { array[i] *= 2; array[i + 1] = 0; }
        return RemoveZero(array);
    }

    static void Up(int[,] map)
    {
        for (int c = 0; c < 4; c++)
        {
            int[] mergeArray = new int[4];
            for (int i = 0; i < 4; i++) mergeArray[i] = map[i, c];
            mergeArray = Merge(mergeArray);
            for (int i = 0; i < 4; i++) map[i, c] = mergeArray[i];
        }
    }

    static void Down(int[,] map)
    {
        for (int c = 0; c < 4; c++)
        {
            int[] mergeArray = new int[4];
            for (int i = 0; i < 4; i++) mergeArray[i] = map[3 - i, c];
            mergeArray = Merge(mergeArray);
            for (int i = 0; i < 4; i++) map[3 - i, c] = mergeArray[i];
        }
    }

    static void Left(int[,] map)
    {
        for (int r = 0; r < 4; r++)
        {
            int[] mergeArray = new int[4];
            for (int i = 0; i < 4; i++) mergeArray[i] = map[r, i];
            mergeArray = Merge(mergeArray);
            for (int i = 0; i < 4; i++) map[r, i] = mergeArray[i];
        }
    }

    static void Right(int[,] map)
    {
        for (int r = 0; r < 4; r++)
        {
            int[] mergeArray = new int[4];
            for (int i = 0; i < 4; i++) mergeArray[i] = map[r, 3 - i];
            mergeArray = Merge(mergeArray);
            for (int i = 0; i < 4; i++) map[r, 3 - i] = mergeArray[i];
        }
    }
}
